# Sample land units, all provisional: the source has the Game Master rate each player's own designs.
# land_stats.yaml says what the numbers mean.
village_spears:
  name: Village Spears
  icon: spear
  keywords: [militia, infantry]
  arms: Boar spears
  months: 1
  upkeep: 1,000
  morale: 4
  discipline: 3
  skirmishing: 1
  maneuvering: 2
  combat: 3
  stamina: 3
  speed: 4
  armor: 1
  weapons: 1
  equipment: 1
  strength: 1,000
shepherd_slingers:
  name: Shepherd Slingers
  icon: sheep
  keywords: [militia, infantry, skirmisher]
  arms: Slings
  months: 1
  upkeep: 1,200
  morale: 3
  discipline: 3
  skirmishing: 4
  maneuvering: 3
  combat: 1
  stamina: 3
  speed: 5
  armor: 1
  weapons: 1
  equipment: 1
  strength: 600
town_watch:
  name: Town Watch
  icon: bell
  keywords: [militia, infantry]
  arms: Bills and clubs
  months: 2
  upkeep: 1,600
  morale: 5
  discipline: 4
  skirmishing: 1
  maneuvering: 2
  combat: 4
  stamina: 3
  speed: 3
  armor: 2
  weapons: 2
  equipment: 2
  strength: 800
shire_pikes:
  name: Shire Pikes
  icon: shield-cross
  keywords: [levy, infantry]
  arms: Pikes
  months: 3
  upkeep: 2,400
  morale: 5
  discipline: 5
  skirmishing: 1
  maneuvering: 3
  combat: 5
  stamina: 5
  speed: 3
  armor: 2
  weapons: 2
  equipment: 2
  strength: 1,000
longbowmen:
  name: Longbowmen
  icon: bow-arrow
  keywords: [levy, infantry, skirmisher]
  arms: Longbows
  months: 4
  upkeep: 2,800
  morale: 5
  discipline: 5
  skirmishing: 7
  maneuvering: 3
  combat: 2
  stamina: 4
  speed: 4
  armor: 1
  weapons: 3
  equipment: 2
  strength: 800
hill_clans:
  name: Hill Clans
  icon: axe-battle
  keywords: [levy, infantry]
  arms: Great axes
  months: 2
  upkeep: 2,600
  morale: 7
  discipline: 3
  skirmishing: 2
  maneuvering: 5
  combat: 6
  stamina: 3
  speed: 5
  armor: 1
  weapons: 2
  equipment: 1
  strength: 800
border_riders:
  name: Border Riders
  icon: horse-human
  keywords: [levy, cavalry, skirmisher]
  arms: Javelins
  months: 4
  upkeep: 3,800
  morale: 5
  discipline: 4
  skirmishing: 5
  maneuvering: 6
  combat: 3
  stamina: 4
  speed: 8
  armor: 1
  weapons: 2
  equipment: 2
  strength: 500
men_at_arms:
  name: Men-at-Arms
  icon: shield-sword
  keywords: [regular, infantry]
  arms: Swords and shields
  months: 5
  upkeep: 4,400
  morale: 6
  discipline: 7
  skirmishing: 1
  maneuvering: 4
  combat: 7
  stamina: 6
  speed: 3
  armor: 3
  weapons: 3
  equipment: 3
  strength: 800
crossbowmen:
  name: Crossbowmen
  icon: bullseye-arrow
  keywords: [regular, infantry, skirmisher]
  arms: Crossbows
  months: 4
  upkeep: 4,000
  morale: 6
  discipline: 7
  skirmishing: 6
  maneuvering: 3
  combat: 4
  stamina: 5
  speed: 3
  armor: 3
  weapons: 3
  equipment: 3
  strength: 600
lancers:
  name: Lancers
  icon: horse-variant-fast
  keywords: [regular, cavalry]
  arms: Spear and saber
  months: 6
  upkeep: 6,000
  morale: 6
  discipline: 6
  skirmishing: 1
  maneuvering: 8
  combat: 6
  stamina: 4
  speed: 7
  armor: 3
  weapons: 3
  equipment: 3
  strength: 500
road_wardens:
  name: Road Wardens
  icon: horseshoe
  keywords: [regular, cavalry, dragoon]
  arms: Sabers and carbines
  months: 5
  upkeep: 5,200
  morale: 6
  discipline: 6
  skirmishing: 3
  maneuvering: 6
  combat: 5
  stamina: 6
  speed: 6
  armor: 2
  weapons: 3
  equipment: 3
  strength: 500
crown_guard:
  name: Crown Guard
  icon: shield-crown
  keywords: [regular, infantry]
  elite: yes
  arms: Poleaxes
  months: 8
  upkeep: 7,200
  morale: 9
  discipline: 8
  skirmishing: 1
  maneuvering: 5
  combat: 8
  stamina: 8
  speed: 3
  armor: 4
  weapons: 4
  equipment: 4
  strength: 600
sworn_knights:
  name: Sworn Knights
  icon: chess-knight
  keywords: [regular, cavalry]
  elite: yes
  arms: Lance and mace
  months: 10
  upkeep: 9,000
  morale: 8
  discipline: 7
  skirmishing: 1
  maneuvering: 9
  combat: 9
  stamina: 5
  speed: 6
  armor: 4
  weapons: 4
  equipment: 4
  strength: 400
royal_rangers:
  name: Royal Rangers
  icon: pine-tree-variant
  keywords: [regular, infantry, skirmisher]
  elite: yes
  arms: Bows and long knives
  months: 7
  upkeep: 6,400
  morale: 7
  discipline: 8
  skirmishing: 9
  maneuvering: 6
  combat: 4
  stamina: 6
  speed: 6
  armor: 2
  weapons: 4
  equipment: 4
  strength: 400
