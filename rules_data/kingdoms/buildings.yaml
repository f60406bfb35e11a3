# starting: it may be chosen at setup. site: one of these must lie in the settlement’s area of influence.
# cost (in gold) and months are provisional. A building with no effect is blank in the source: see waivers.yaml.

# Level 1
training_grounds:
  name: Training Grounds
  level: 1
  field: war
  icon: bullseye-arrow
  starting: yes
  effect: Units in its area of influence take [b]1 month less[/b] to train or replenish.
  cost: 15,000
  months: 3
hunting_grounds:
  name: Hunting Grounds
  level: 1
  field: war
  icon: bow-arrow
  starting: yes
  effect: Gives [b]+1 Skirmishing[/b] to Skirmishers trained in its area of influence.
  cost: 9,000
  months: 3
craftsmen_guild:
  name: Craftsmen Guild
  level: 1
  field: commerce
  icon: hammer-screwdriver
  starting: yes
  goods: artisan
  output: 5
  effect: Makes [b]{{ output }} artisan goods[/b]. You decide what they are.
  cost: 24,000
  months: 4
alchemists_guild:
  name: Alchemists Guild
  level: 1
  field: learning
  icon: flask-round-bottom
  starting: yes
  effect: Allows [b]research[/b] into alchemy, such as potions and poisons.
  cost: 16,000
  months: 4
church_temple:
  name: Church/Temple
  level: 1
  field: faith
  icon: church
  starting: yes
  effect: One religion spreads by [b]2%[/b]. The faith or its god also grants a bonus.
  cost: 16,000
  months: 4
monastery:
  name: Monastery
  level: 1
  field: faith
  icon: candle
  starting: yes
  goods: luxury
  output: 5
  effect: Makes [b]{{ output }} luxury goods[/b] of your choosing. One religion spreads by [b]1%[/b].
  cost: 72,000
  months: 8
shipyard:
  name: Shipyard
  level: 1
  field: sea
  icon: sail-boat
  starting: yes
  effect: You can build [b]Medium and Large ships[/b] here, and Small ones take less time.
  cost: 20,000
  months: 5
lumber_mill:
  name: Lumber Mill
  level: 1
  field: land
  icon: saw-blade
  starting: yes
  site: forest
  effect: Buildings cost [b]10% less[/b], and ships [b]20% less[/b]. Lumber is a resource for trade.
  cost: 18,000
  months: 3
salt_mine:
  name: Salt Mine
  level: 1
  field: land
  icon: shaker
  starting: yes
  site: [hills, desert]
  goods: luxury
  output: 5
  effect: Makes [b]{{ output }} luxury goods[/b]. Salt is also a resource for trade.
  cost: 60,000
  months: 6
ore_mine:
  name: Ore Mine
  level: 1
  field: land
  icon: pickaxe
  starting: yes
  site: [hills, mountains]
  effect: Yields [b]7 Metal Ore[/b] if it digs in mountains, or [b]3[/b] in hills.
  cost: 20,000
  months: 5
stone_quarry:
  name: Stone Quarry
  level: 1
  field: land
  icon: wall
  starting: yes
  site: [hills, mountains]
  effect: Defensive works cost [b]20% less[/b]. Stone is a resource for trade.
  cost: 12,000
  months: 4
fortifications:
  name: Fortifications
  level: 1
  field: war
  icon: shield-half-full
  starting: yes
  defense: 3
  effect: Adds [b]{{ defense }}[/b] to the defense of this settlement.
  cost: 20,000
  months: 5
trading_guild:
  name: Trading Guild
  level: 1
  field: commerce
  icon: scale-balance
  starting: yes
  goods: trade
  output: 7
  effect: Makes [b]{{ output }} trade goods[/b]. You may own one more trade network.
  cost: 20,000
  months: 4
barracks:
  name: Barracks
  level: 1
  field: war
  icon: bunk-bed
  effect: Units stationed here pay [b]10% less[/b] upkeep.
  cost: 6,000
  months: 3
hunting_lodge:
  name: Hunting Lodge
  level: 1
  field: land
  icon: paw
  effect: Each forest hex in its area of influence gives [b]5 more food[/b].
  cost: 8,000
  months: 2
stables: {name: Stables, level: 1, field: war, icon: horseshoe}
brothel: {name: Brothel, level: 1, field: court, icon: coach-lamp}
foreign_relations_office:
  name: Foreign Relations Office
  level: 1
  field: court
  icon: email-seal
  effect: Another realm’s people think better of you. Without its leave, pay [b]double[/b].
  cost: 12,000
  months: 3

# Level 2
foundry:
  name: Foundry
  level: 2
  field: war
  icon: fire
  starting: yes
  effect: Weapons and armor below tier {{ top_tier }} cost [b]10% less[/b].
  cost: 30,000
  months: 6
metalworkers_guild:
  name: Metalworkers Guild
  level: 2
  field: war
  icon: anvil
  starting: yes
  effect: >-
    Forges [b]tier {{ top_tier }}[/b] weapons from 2 Metal Ore, and armor from 4, if you have the ore.
    Both can be traded as goods.
  cost: 42,000
  months: 7
library:
  name: Library
  level: 2
  field: learning
  icon: bookshelf
  starting: yes
  effect: Allows [b]research[/b] into exploration and lore, with a bonus toward anything that another realm knows.
  cost: 30,000
  months: 6
academy:
  name: Academy
  level: 2
  field: learning
  icon: school
  starting: yes
  effect: Allows [b]research[/b] of every kind. An agent who studies here earns experience.
  cost: 48,000
  months: 8
theater:
  name: Theater
  level: 2
  field: court
  icon: drama-masks
  starting: yes
  effect: The settlement is [b]happier[/b]. Spies raised here start out with [b]3 experience[/b].
  cost: 30,000
  months: 6
food_reserves:
  name: Food Reserves
  level: 2
  field: land
  icon: barley
  starting: yes
  effect: Stores [b]100 food[/b] against hard times. One settlement may have several.
  cost: 16,000
  months: 4
marble_quarry:
  name: Marble Quarry
  level: 2
  field: land
  icon: pillar
  starting: yes
  site: hills
  goods: luxury
  output: 5
  effect: Makes [b]{{ output }} luxury goods[/b].
  cost: 54,000
  months: 6
stronghold:
  name: Stronghold
  level: 2
  field: war
  icon: chess-rook
  starting: yes
  defense: 6
  effect: Adds [b]{{ defense }}[/b] to the defense of this settlement.
  cost: 54,000
  months: 9
spy_guild:
  name: Spy Guild
  level: 2
  field: court
  icon: eye
  starting: yes
  effect: A Spy raised here has [b]one more trait[/b].
  cost: 30,000
  months: 5
officers_school:
  name: Officers School
  level: 2
  field: war
  icon: medal
  starting: yes
  effect: A General or Admiral raised here has [b]one more trait[/b].
  cost: 36,000
  months: 6
embassy:
  name: Embassy
  level: 2
  field: court
  icon: flag-variant
  starting: yes
  effect: "[b]Cities only.[/b] You can treat with its realm sooner, and need send no Diplomat."
  cost: 24,000
  months: 4
coliseum:
  name: Coliseum
  level: 2
  field: court
  icon: stadium-variant
  starting: yes
  effect: Pay for public games to make the people [b]happier[/b], or stage contests among the nobles.
  cost: 60,000
  months: 10
fishery:
  name: Fishery
  level: 2
  field: sea
  icon: fish
  effect: Takes food from water [b]up to 6 hexes away[/b], even outside the area of influence.
  cost: 20,000
  months: 4
armory: {name: Armory, level: 2, field: war, icon: shield-sword}
caravan_route: {name: Caravan Route, level: 2, field: commerce, icon: sign-direction}
trading_dock: {name: Trading Dock, level: 2, field: sea, icon: pier-crane}
forestry:
  name: Forestry
  level: 2
  field: land
  icon: forest
  effect: Each forest hex yields [b]2 resources[/b], where it gave 1.
  cost: 20,000
  months: 5
apothecary_guild: {name: Apothecary Guild, level: 2, field: learning, icon: mortar-pestle}
horse_breeders: {name: Horse Breeders, level: 2, field: land, icon: horse}
lighthouse: {name: Lighthouse, level: 2, field: sea, icon: lighthouse-on}
architects_guild:
  name: Architects Guild
  level: 2
  field: learning
  icon: math-compass
  effect: Whatever you build here from now on costs [b]5% less[/b].
  cost: 12,000
  months: 4
explorers_guild: {name: Explorers Guild, level: 2, field: learning, icon: compass-rose}

# Level 3
cathedral: {name: Cathedral/Grand Temple, level: 3, field: faith, icon: temple-hindu}
fortress:
  name: Fortress
  level: 3
  field: war
  icon: castle
  defense: 9
  effect: Adds [b]{{ defense }}[/b] to the defense of this settlement.
  cost: 108,000
  months: 12
port_defenses: {name: Port Defenses, level: 3, field: sea, icon: shield-link-variant}
