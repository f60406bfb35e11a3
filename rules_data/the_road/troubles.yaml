# The backs of the Road cards; roads.csv says which goes with which.
# blue, yellow and red: how far the raiders march, and which way. place: a row of placements.yaml.

war_drums:
  name: War Drums
  icon: bullhorn
  red: 3 south
  raiders: 2
  place: north_road
  event: Ready every exhausted raider.

burning_fields:
  name: Burning Fields
  icon: fire
  yellow: 2 west
  red: 1 south
  raiders: 2
  place: farmland
  event: Next round, Road cards give no food.

broken_axles:
  name: Broken Axles
  icon: ship-wheel
  blue: 1 north
  yellow: 2 east
  raiders: 1
  place: hills
  event: Next round, Road cards give no tools.

book_burning:
  name: Book Burning
  icon: book-remove
  blue: 1 south
  red: 2 west
  raiders: 1
  place: heath
  event: Next round, Road cards give no wisdom.

clipped_coins:
  name: Clipped Coins
  icon: circle-multiple
  blue: 1 north
  red: 2 east
  raiders: 1
  place: scout
  event: Next round, Road cards give no gold.

deep_mud:
  name: Deep Mud
  icon: weather-pouring
  blue: 2 south
  raiders: 2
  place: marsh
  event: Next round, each movement die moves a hero 1 space less.

tailwind:
  name: Tailwind
  icon: weather-windy
  blue: 3 east
  raiders: 1
  place: west_road
  event: Next round, each movement die moves a hero 1 space more.

blood_moon:
  name: Blood Moon
  icon: moon-waning-crescent
  yellow: 1 south
  red: 2 east
  raiders: 2
  place: forest
  event: Next round, raiders also hit on a 2.

drunken_camp:
  name: Drunken Camp
  icon: glass-mug-variant
  blue: 1 west
  yellow: 1 south
  raiders: 3
  place: farthest
  event: Next round, heroes have +1 hit number against raiders.

price_on_their_heads:
  name: Price on Their Heads
  icon: sack
  red: 2 west
  raiders: 2
  place: east_road
  event: Next round, each raider killed earns 2 more honor.

barred_doors:
  name: Barred Doors
  icon: door-closed-lock
  yellow: 3 south
  raiders: 1
  place: newest
  event: Next round, no hero may commit on a card with a ready raider.

levy:
  name: Levy
  icon: account-group
  blue: 1 east
  yellow: 2 south
  raiders: 1
  place: lakeland
  event: Next round, every militia is 2 higher.

deserters:
  name: Deserters
  icon: run
  blue: 2 west
  red: 1 north
  raiders: 2
  place: hills
  event: Next round, every militia is 2 lower.

old_grudges:
  name: Old Grudges
  icon: sword-cross
  yellow: 2 east
  raiders: 1
  place: scout
  event: Next round, landing a blow on a hero earns 2 more honor.

common_cause:
  name: Common Cause
  icon: handshake
  blue: 1 south
  yellow: 1 west
  red: 1 south
  raiders: 3
  place: north_road
  event: Next round, heroes cannot attack other heroes.

long_winter:
  name: Long Winter
  icon: snowflake
  blue: 1 north
  yellow: 2 west
  raiders: 1
  place: heath
  event: Next round, each clan draws 1 card fewer in the Planning phase.

roads_watched:
  name: Roads Watched
  icon: eye
  red: 3 east
  raiders: 2
  place: west_road
  event: Next round, a hero on a card with a raider cannot return home by choice.

masons_fair:
  name: Masons’ Fair
  icon: hammer-wrench
  blue: 2 north
  yellow: 1 east
  raiders: 1
  place: monument
  event: Next round, Monuments cost 1 resource less, of the builder’s choice.

gathering_storm:
  name: Gathering Storm
  icon: weather-lightning
  yellow: 1 east
  red: 2 south
  raiders: 1
  place: lakeland
  event: Next round, roll three dice for Trouble.

uneasy_quiet:
  name: Uneasy Quiet
  icon: sleep
  blue: 3 west
  raiders: 2
  place: farthest
  event: Next round, roll only one die for Trouble.

pickpockets:
  name: Pickpockets
  icon: hand-coin
  blue: 1 south
  yellow: 2 east
  raiders: 1
  place: newest
  event: Each clan with a hero on a card with a raider discards 1 card from its hand.

tax_collector:
  name: Tax Collector
  icon: scale-unbalanced
  yellow: 2 south
  red: 1 west
  raiders: 1
  place: farmland
  event: Each clan discards 1 card from its hand, or loses 2 honor.

rats_in_the_packs:
  name: Rats in the Packs
  icon: rodent
  blue: 1 north
  red: 2 west
  raiders: 2
  place: marsh
  event: Each clan discards down to 5 cards in its hand.

rust:
  name: Rust
  icon: shield-alert
  yellow: 3 west
  raiders: 1
  place: east_road
  event: Each clan with 2 or more Upgrades discards one, or loses 3 honor.

envy:
  name: Envy
  icon: emoticon-angry
  blue: 1 east
  red: 2 south
  raiders: 2
  place: scout
  event: Each clan with the most honor loses 3.

underdogs:
  name: Underdogs
  icon: dog-side
  blue: 2 east
  yellow: 1 north
  raiders: 2
  place: forest
  event: Each clan with the least honor draws 2 inventory cards.

shame_at_the_hearth:
  name: Shame at the Hearth
  icon: fireplace
  yellow: 1 west
  red: 2 south
  raiders: 1
  place: north_road
  event: Each clan loses 1 honor for each of its heroes at Home.

lost_in_the_woods:
  name: Lost in the Woods
  icon: pine-tree
  blue: 1 south
  red: 2 east
  raiders: 2
  place: forest
  event: Move each hero on a Forest space back 2 spaces.

rockfall:
  name: Rockfall
  icon: landslide
  blue: 2 north
  red: 1 west
  raiders: 1
  place: hills
  event: Each clan loses 1 honor for each of its heroes on Hills.

marsh_fever:
  name: Marsh Fever
  icon: thermometer-high
  yellow: 2 west
  raiders: 1
  place: marsh
  event: Each clan with a hero on a Marsh discards 2 cards from its hand.

flood:
  name: Flood
  icon: waves-arrow-up
  blue: 1 east
  yellow: 1 north
  red: 1 east
  raiders: 2
  place: farthest
  event: Exhaust every raider on Lakeland. Move each hero on a Lakeland space back 1 space.

heath_fire:
  name: Heath Fire
  icon: fire-alert
  blue: 2 south
  red: 1 east
  raiders: 1
  place: monument
  event: Remove every raider on Heath, for no honor. Each clan with a hero there loses 2 honor.

harvest_home:
  name: Harvest Home
  icon: barley
  blue: 2 west
  yellow: 1 south
  raiders: 2
  place: lakeland
  event: Each clan gains 1 honor for each of its heroes on Farmland.

grave_robbers:
  name: Grave Robbers
  icon: grave-stone
  red: 2 south
  raiders: 2
  place: monument
  event: Each clan with a hero on a card with both a Monument and a raider loses 2 honor.

vandals:
  name: Vandals
  icon: pillar
  yellow: 1 north
  red: 2 west
  raiders: 1
  place: monument
  event: The first player discards 1 Monument from a card with a ready raider. Its builder keeps the honor.

warlord:
  name: Warlord
  icon: crown
  blue: 1 west
  red: 2 south
  raiders: 3
  place: farthest
  event: Place 1 more raider on the space that has the most raiders.

falling_out:
  name: Falling Out
  icon: account-alert
  yellow: 3 east
  raiders: 2
  place: west_road
  event: On each space with 3 or more raiders, remove 1, for no honor.

night_attack:
  name: Night Attack
  icon: weather-night
  blue: 1 north
  yellow: 1 west
  raiders: 2
  place: scout
  event: Every raider that shares a space with a hero attacks now.

scouts:
  name: Scouts
  icon: binoculars
  blue: 2 east
  raiders: 1
  place: newest
  event: Move the ready raider farthest from Home 3 spaces toward it, but never into it.

homesick:
  name: Homesick
  icon: home-heart
  yellow: 2 north
  red: 1 east
  raiders: 1
  place: heath
  event: Each clan may send one hero home, for half the usual honor rounded down, with no marker.

alarm_bells:
  name: Alarm Bells
  icon: bell-ring
  red: 3 west
  raiders: 2
  place: east_road
  event: Each clan may move one hero on a Road space up to 3 spaces toward Home.

refugees:
  name: Refugees
  icon: human-male-child
  blue: 1 west
  yellow: 2 south
  raiders: 2
  place: farmland
  event: Each clan may discard up to 2 cards from its hand, and gains 1 honor for each.

abandoned_wagon:
  name: Abandoned Wagon
  icon: treasure-chest
  blue: 1 south
  yellow: 2 west
  raiders: 1
  place: hills
  event: Each clan with a hero on a card with no raider draws 1 Upgrade.

strange_lights:
  name: Strange Lights
  icon: creation
  blue: 3 north
  raiders: 2
  place: marsh
  event: Each clan draws 1 Event, then passes 1 card from its hand to the left.

ransom:
  name: Ransom
  icon: link-variant
  yellow: 1 south
  red: 2 west
  raiders: 1
  place: lakeland
  event: The hero farthest from Home is sent home, unless that clan gives up 2 honor.

turncoat:
  name: Turncoat
  icon: domino-mask
  blue: 1 north
  yellow: 1 east
  red: 1 south
  raiders: 1
  place: forest
  event: Each clan with a face-down Event discards one, or loses 1 honor.

stand_fast:
  name: Stand Fast
  icon: shield-sword
  yellow: 1 north
  red: 2 east
  raiders: 2
  place: heath
  event: Each clan gains 2 honor if it has a hero on a space with a ready raider.

the_horde:
  name: The Horde
  icon: raider
  blue: 1 south
  red: 2 east
  raiders: 3
  place: newest
  event: Place 1 more raider on the second card north, east and west of Home.
