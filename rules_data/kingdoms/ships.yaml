# Sample ships, all provisional. ship_stats.yaml says what the numbers mean.
longship:
  name: Longship
  icon: ship-wheel
  keywords: [levy, raider]
  size: Small
  arms: Axes and bows
  months: 3
  upkeep: 2,400
  morale: 7
  loyalty: 5
  shooting: 2
  maneuvering: 7
  combat: 5
  speed: 7
  ram: 2
  raiding: 7
  hull: 10
  weapons: 2
  supplies: 2
cog:
  name: Cog
  icon: sail-boat
  keywords: [levy]
  size: Medium
  arms: Crossbows
  months: 5
  upkeep: 3,200
  morale: 5
  loyalty: 6
  shooting: 4
  maneuvering: 3
  combat: 4
  speed: 5
  ram: 1
  raiding: 2
  hull: 20
  weapons: 2
  supplies: 6
war_galley:
  name: War Galley
  icon: rowing
  keywords: [regular]
  size: Medium
  arms: Ram and ballistas
  months: 6
  upkeep: 5,200
  morale: 6
  loyalty: 6
  shooting: 5
  maneuvering: 6
  combat: 6
  speed: 6
  ram: 8
  raiding: 3
  hull: 18
  weapons: 3
  supplies: 2
great_carrack:
  name: Great Carrack
  icon: anchor
  keywords: [regular]
  elite: yes
  size: Large
  arms: Bombards
  months: 12
  upkeep: 9,600
  morale: 8
  loyalty: 8
  shooting: 8
  maneuvering: 3
  combat: 8
  speed: 5
  ram: 3
  raiding: 3
  hull: 36
  weapons: 4
  supplies: 8
