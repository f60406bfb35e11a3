# A unit’s picture is put together from its `gear`. `standees` is how many each side gets.
spearman:
  name: Spearman
  plural: Spearmen
  points: 60
  life: 7
  attack: 2
  defense: 2
  speed: 8
  gear: [spear, triangular_shield, helmet]
  standees: 4
  advice: Bring several. They hold a line, screen your bows and push your siege engines.

swordsman:
  name: Swordsman
  plural: Swordsmen
  points: 100
  life: 7
  attack: 3
  defense: 2
  speed: 8
  gear: [sword, triangular_shield, helmet]
  standees: 3
  advice: Pick on targets with fewer than {{ attack }} defense dice, where a hit is certain.

archer:
  name: Archer
  points: 125
  life: 7
  attack: 2
  defense: 1
  range: 24
  speed: 6
  shoots: yes
  gear: [bow, quiver, helmet]
  standees: 3
  advice: Find high ground early, and stay there.

axeman:
  name: Axeman
  plural: Axemen
  points: 125
  life: 7
  attack: 2
  defense: 2
  speed: 8
  abilities: [shield_grabbing_axe]
  gear: [axe, triangular_shield, helmet]
  standees: 1

standard_bearer:
  name: Standard Bearer
  points: 125
  life: 7
  attack: 0
  defense: 1
  speed: 8
  rides: never
  abilities: [national_sign]
  gear: [helmet, flag]
  standees: 1
  advice: Keep it just behind the line.

crossbowman:
  name: Crossbowman
  plural: Crossbowmen
  points: 150
  life: 7
  attack: 2
  defense: 1
  range: 17
  speed: 6
  shoots: yes
  abilities: [armor_piercing_bolts]
  gear: [crossbow, quiver, helmet]
  standees: 2

lancer:
  name: Lancer
  points: 150
  life: 10
  attack: 2
  defense: 2
  speed: 11
  rides: always
  abilities: [cavalry_charge]
  gear: [lance, visor_helmet]
  standees: 2
  advice: Ride round the pikes and into the bows.

pikeman:
  name: Pikeman
  plural: Pikemen
  points: 150
  life: 7
  attack: 2
  defense: 2
  range: 7
  speed: 8
  rides: never
  abilities: [long_pike]
  gear: [pike, helmet]
  standees: 2
  advice: It has no minimum range, and may strike after a move.

shield_guard:
  name: Shield Guard
  points: 150
  life: 7
  attack: 2
  defense: 4
  speed: 6
  abilities: [shield_wall]
  gear: [sword, tower_shield, helmet]
  standees: 2
  advice: Best beside the lightly armored.

two_handed_swordsman:
  name: Two-handed Swordsman
  plural: Two-handed Swordsmen
  points: 150
  life: 7
  attack: 3
  defense: 1
  speed: 8
  rides: never
  abilities: [greatsword]
  gear: [large_sword, helmet]
  standees: 2
  advice: Strike first, for there is no shield to hide behind.

officer:
  name: Officer
  points: 200
  life: 10
  attack: 3
  defense: 3
  speed: 8
  abilities: [new_leader]
  gear: [sword, oval_shield, visor_helmet]
  standees: 1

commander:
  name: Commander
  points: none   # every army has one, free
  life: 12
  attack: 4
  defense: 4
  speed: 8
  abilities: [national_sign, new_orders]
  gear: [breastplate, sword, oval_shield, visor_helmet]
  standees: 1
