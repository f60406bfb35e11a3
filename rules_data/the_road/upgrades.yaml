# Each two rows are the ends of one card: first an end for fighting, then one for travel, trade or fame.
# An Upgrade serves all of a clan's heroes.

keen_blades:
  name: Keen Blades
  icon: sword
  cost: 2 tools + 1 gold
  ability: "+1 hit number."
walking_staves:
  name: Walking Staves
  icon: hiking
  cost: 1 food
  ability: "[b]Exhaust:[/b] on your turn, move one of your heroes 1 space."

drill_master:
  name: Drill Master
  icon: bullhorn
  cost: 2 wisdom + 1 food
  ability: "+1 hit number when you attack or counter."
kitchen_garden:
  name: Kitchen Garden
  icon: carrot
  cost: 1 tools
  ability: "[b]Exhaust:[/b] add 1 food to your Build."

boar_spears:
  name: Boar Spears
  icon: spear
  cost: 1 tools + 1 food
  ability: "+1 hit number against raiders."
traveling_tutor:
  name: Traveling Tutor
  icon: book-education
  cost: 1 gold
  ability: "[b]Exhaust:[/b] add 1 wisdom to your Build."

scaling_ladders:
  name: Scaling Ladders
  icon: ladder
  cost: 1 tools + 1 wisdom
  ability: "+1 hit number against settlements."
tinkers_cart:
  name: Tinker’s Cart
  icon: toolbox
  cost: 1 food
  ability: "[b]Exhaust:[/b] add 1 tools to your Build."

fencing_lessons:
  name: Fencing Lessons
  icon: fencing
  cost: 1 gold + 1 wisdom
  ability: "+1 hit number in hero fights."
silver_tongue:
  name: Silver Tongue
  icon: forum
  cost: 1 wisdom
  ability: "[b]Exhaust:[/b] add 1 gold to your Build."

battle_axes:
  name: Battle Axes
  icon: axe-battle
  cost: 1 tools
  ability: "+1 damage."
clan_bard:
  name: Clan Bard
  icon: music-clef-treble
  cost: 1 food + 1 gold
  ability: Gain 2 more honor whenever a hero returns home by choice.

war_hammers:
  name: War Hammers
  icon: hammer
  cost: 2 tools
  ability: "+2 damage."
swift_ponies:
  name: Swift Ponies
  icon: horse-variant
  cost: 2 food
  ability: When you move, one die may move a hero 1 space farther.

leather_coats:
  name: Leather Coats
  icon: shield-half-full
  cost: 1 food
  ability: "+1 armor."
surveyors_chain:
  name: Surveyor’s Chain
  icon: math-compass
  cost: 1 wisdom + 1 tools
  ability: Gain 1 honor whenever you lay a Road card beside one that holds your hero.

mail_shirts:
  name: Mail Shirts
  icon: shield-cross
  cost: 1 tools + 1 gold
  ability: "+2 armor."
almanac:
  name: Almanac
  icon: book-open-page-variant
  cost: 2 wisdom
  ability: "[b]Exhaust:[/b] after you roll to build, turn one die up or down by 1."

round_shields:
  name: Round Shields
  icon: shield-sun
  cost: 1 tools
  ability: "+1 hit number when you block."
letter_of_credit:
  name: Letter of Credit
  icon: email-seal
  cost: 2 gold
  ability: "[b]Exhaust:[/b] in your Build, change any 1 resource into another."

quick_tempers:
  name: Quick Tempers
  icon: lightning-bolt
  cost: 1 food
  ability: "+2 hit number when you roll to retaliate."
master_mason:
  name: Master Mason
  icon: wall
  cost: 2 tools + 1 wisdom
  ability: Your Monuments cost 1 resource less, of your choice.

longbows:
  name: Longbows
  icon: bow-arrow
  cost: 1 tools + 1 food
  ability: Your heroes may attack raiders on any nearby space.
herald:
  name: Herald
  icon: bugle
  cost: 1 gold + 1 wisdom
  ability: Gain 2 more honor whenever you build a Monument.

war_hounds:
  name: War Hounds
  icon: dog-side
  cost: 2 food
  ability: "[b]Exhaust:[/b] on your turn, exhaust 1 raider on a card with your hero."
carrier_pigeons:
  name: Carrier Pigeons
  icon: bird
  cost: 1 wisdom + 1 food
  ability: Draw 1 more inventory card in each Planning phase.

trophy_rack:
  name: Trophy Rack
  icon: trophy
  cost: 1 gold + 1 tools
  ability: Gain 1 more honor for each raider that you kill.
pilgrims_badge:
  name: Pilgrim’s Badge
  icon: hand-heart
  cost: 1 wisdom
  ability: Gain 2 more honor whenever you use a Shrine, and 2 whenever you use an Abbey.

lucky_charm:
  name: Lucky Charm
  icon: clover
  cost: 1 gold + 1 wisdom
  ability: "[b]Exhaust:[/b] reroll one of your dice in a roll to hit."
merchants_scales:
  name: Merchant’s Scales
  icon: scale-balance
  cost: 1 gold
  ability: Draw 2 more inventory cards whenever you use a Market.

battering_log:
  name: Battering Log
  icon: axe
  cost: 1 food
  ability: Every militia is 2 lower for you.
guest_right:
  name: Guest Right
  icon: door-open
  cost: 1 food + 1 gold
  ability: You may commit to any settlement on your hero’s card, even a taken one.

torches:
  name: Torches
  icon: torch
  cost: 1 gold + 1 food
  ability: Gain 2 more honor whenever you hit a settlement.
spare_boots:
  name: Spare Boots
  icon: shoe-print
  cost: 1 tools
  ability: "[b]Exhaust:[/b] reroll one or both dice when you move."

smoke_pots:
  name: Smoke Pots
  icon: smoke
  cost: 1 wisdom
  ability: A miss against a settlement neither moves nor exhausts your hero.
family_chronicle:
  name: Family Chronicle
  icon: script-text
  cost: 2 wisdom + 1 gold
  ability: At the end of the game, gain 2 honor for each of your Upgrades.

night_watch:
  name: Night Watch
  icon: weather-night
  cost: 1 food + 1 wisdom
  ability: Raiders roll no dice against your heroes in the Trouble phase.
warm_hearth:
  name: Warm Hearth
  icon: fireplace
  cost: 2 food + 1 tools
  ability: "[b]Exhaust:[/b] return a hero home by choice, and take no Homecoming marker."

caltrops:
  name: Caltrops
  icon: asterisk
  cost: 1 tools
  ability: "[b]Exhaust:[/b] after an arrow, exhaust 1 raider that entered your hero’s space."
mapmaker:
  name: Mapmaker
  icon: map
  cost: 1 wisdom + 1 gold
  ability: At the end of the game, gain 2 honor for each different land that holds your hero.

shield_brothers:
  name: Shield Brothers
  icon: account-multiple
  cost: 1 food + 1 wisdom
  ability: "+2 hit number for a hero who shares a space with a brother."
pack_mules:
  name: Pack Mules
  icon: donkey
  cost: 2 food + 1 gold
  ability: "[b]Exhaust:[/b] your Build may pay for two cards instead of one."

cutpurse:
  name: Cutpurse
  icon: hand-coin
  cost: 2 gold
  ability: When you land a blow on a hero, take 1 random card from that clan’s hand.
toll_rights:
  name: Toll Rights
  icon: gate
  cost: 2 gold + 1 tools
  ability: Gain 1 honor whenever a rival commits on a card with your hero.

iron_boots:
  name: Iron Boots
  icon: anchor
  cost: 1 tools
  ability: Your heroes are never moved back.
foragers:
  name: Foragers
  icon: mushroom
  cost: 1 food + 1 wisdom
  ability: "[b]Exhaust:[/b] in your Build, use one nearby card as if your hero were on it."

field_surgeon:
  name: Field Surgeon
  icon: bottle-tonic-plus
  cost: 1 wisdom
  ability: You never lose more than 1 honor to one blow or one raider attack.
dowsing_rod:
  name: Dowsing Rod
  icon: source-branch
  cost: 1 wisdom + 1 tools
  ability: "[b]Exhaust:[/b] roll three dice for your Build, and use them all."

war_horn:
  name: War Horn
  icon: bugle
  cost: 1 gold
  ability: "[b]Exhaust:[/b] on your turn, move 1 nearby raider 2 spaces, never into Home."
alms_chest:
  name: Alms Chest
  icon: treasure-chest
  cost: 1 gold + 1 food
  ability: After each Build, gain 1 honor for each unspent resource, up to 2.

berserkers:
  name: Berserkers
  icon: fire
  cost: 1 food + 1 gold
  ability: "+3 damage, but your heroes cannot block."
storyteller:
  name: Storyteller
  icon: drama-masks
  cost: 1 wisdom
  ability: Gain 1 honor whenever you play an Event for its ability.

second_wind:
  name: Second Wind
  icon: weather-windy
  cost: 2 food + 1 wisdom
  ability: "[b]Exhaust:[/b] after your attack on raiders misses, attack them again."
ferry_pass:
  name: Ferry Pass
  icon: sail-boat
  cost: 1 gold
  ability: "[b]Exhaust:[/b] on your turn, move your hero to any space of a nearby Lakeland or Marsh."

barbed_arrows:
  name: Barbed Arrows
  icon: arrow-projectile-multiple
  cost: 1 tools + 1 gold
  ability: Roll three dice for damage, and use the best two.
trail_lore:
  name: Trail Lore
  icon: pine-tree
  cost: 1 wisdom
  ability: "[b]Exhaust:[/b] on your turn, move your hero to any space of a nearby Forest or Heath."

clan_banner:
  name: Clan Banner
  icon: flag-variant
  cost: 2 gold
  ability: In each Rest phase, gain 1 honor if your hero shares a card with a raider.
guild_charter:
  name: Guild Charter
  icon: certificate
  cost: 1 gold + 1 tools
  ability: When you use a Mill, Smithy, Abbey or Mine, take 2 extra resources instead of 1.

home_guard:
  name: Home Guard
  icon: shield-home
  cost: 1 tools + 1 food
  ability: "[b]Discard:[/b] when raiders would enter Home, kill them all instead."
far_renown:
  name: Far Renown
  icon: compass-rose
  cost: 1 wisdom + 1 food + 1 gold
  ability: In each Rest phase, gain 1 honor if no hero is farther from Home than yours.
