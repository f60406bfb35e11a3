# Only the Dark Adept has numbers in the prototype, which also names and numbers the first three dwarves.
# The rest is provisional. A unit's weapons are rows of weapons.yaml.

guardsman:
  name: Guardsman
  faction: dwarves
  number: 1
  cost: 8
  health: 24
  move: 4
  defense: +3
  weapons: [maul]
  icon: guard-shield
  advice: Holds a village, or shields a leader.
  provisional: yes

thunderer:
  name: Thunderer
  faction: dwarves
  number: 2
  cost: 8
  health: 17
  move: 5
  defense: +1
  weapons: [hand_cannon, ramrod]
  icon: hand-cannon
  advice: Stakes all on one great blast.
  provisional: yes

spearman:
  name: Spearman
  faction: dwarves
  number: 3
  cost: 7
  health: 19
  move: 5
  defense: +2
  weapons: [slingstone, long_pike]
  icon: pikes
  advice: Has an answer to every attack.
  provisional: yes

tunneler:
  name: Tunneler
  faction: dwarves
  number: 4
  cost: 4
  health: 17
  move: 6
  defense: +1
  weapons: [pickaxe]
  icon: pickaxe
  advice: Claims villages and plugs gaps.
  provisional: yes

goat_rider:
  name: Goat Rider
  faction: dwarves
  number: 5
  cost: 8
  health: 20
  move: 8
  defense: +1
  weapons: [horns]
  icon: goat
  advice: Runs down enemy shooters.
  provisional: yes

forge_priest:
  name: Forge Priest
  faction: dwarves
  number: 6
  cost: 12
  health: 23
  move: 5
  defense: +2
  weapons: [cinders, hot_iron]
  icon: forge
  advice: Burns whatever cannot shoot back.
  provisional: yes

dark_adept:
  name: Dark Adept
  faction: gloam
  number: 1
  cost: 7
  health: 14
  move: 7
  defense: +1
  weapons: [dark_missile, staff]
  icon: hood
  advice: Deadly at range, frail when caught.

grave_hound:
  name: Grave Hound
  faction: gloam
  number: 2
  cost: 5
  health: 16
  move: 9
  defense: +2
  weapons: [jaws]
  icon: hound
  advice: Finishes off the wounded.
  provisional: yes

bone_reaper:
  name: Bone Reaper
  faction: gloam
  number: 3
  cost: 7
  health: 20
  move: 6
  defense: +0
  weapons: [scythe]
  icon: scythe
  advice: Swings hard, and never ducks.
  provisional: yes

carrion_crow:
  name: Carrion Crow
  faction: gloam
  number: 4
  cost: 3
  health: 9
  move: 11
  defense: +3
  weapons: [beak]
  icon: crow
  advice: Steals villages behind the lines.
  provisional: yes

bog_spider:
  name: Bog Spider
  faction: gloam
  number: 5
  cost: 7
  health: 19
  move: 6
  defense: +2
  weapons: [bile, pincers]
  icon: spider
  advice: Goes for its prey’s weaker side.
  provisional: yes

barrow_knight:
  name: Barrow Knight
  faction: gloam
  number: 6
  cost: 13
  health: 28
  move: 4
  defense: +2
  weapons: [dirge, black_blade]
  icon: horned-helm
  advice: Slow to arrive, and slower to fall.
  provisional: yes
