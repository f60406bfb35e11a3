# The personnel. Move and range are in squares; copies are for each faction.
ruler:
  name: Ruler
  kind: foot
  cost: none
  move: 8
  range: 3
  attack: 5
  defense: 12
  copies: 1
  icon: crown
  ability: "[b]Irreplaceable.[/b] You start with your Ruler and can never build another. If it falls, you fight on."
worker:
  name: Worker
  kind: foot
  cost: 10 lumber
  move: 7
  range: 1
  attack: 1
  defense: 7
  copies: 10
  icon: pickaxe
  ability: "[b]Harvest[/b] the square it stands on, or [b]salvage[/b] adjacent rubble or your own engine. Only Workers enter mountains."
infantry:
  name: Infantry
  plural: Infantry
  kind: foot
  cost: 10 ore
  move: 5
  range: 1
  attack: 5
  defense: 10
  copies: 10
  icon: helmet
  ability: "[b]On foot.[/b] It can crew or capture an adjacent siege engine, and climb your own walls."
spearman:
  name: Spearman
  plural: Spearmen
  kind: foot
  cost: 10 lumber + 10 ore
  move: 5
  range: 3
  attack: 5
  defense: 9
  copies: 10
  icon: spears
  ability: "[b]Long spear.[/b] It strikes from up to {{ range }} squares away, past other units. Being on foot, it can crew, capture and climb."
archer:
  name: Archer
  kind: foot
  cost: 15 lumber
  move: 6
  range: 7
  attack: 3
  defense: 8
  copies: 10
  icon: bow-arrow
  ability: "[b]Bow.[/b] It shoots at any target in sight up to {{ range }} squares away. Being on foot, it can crew, capture and climb."
cavalry:
  name: Cavalry
  plural: Cavalry
  kind: mounted
  cost: 15 ore
  move: 10
  range: 1
  attack: 4
  defense: 9
  copies: 10
  icon: horse-head
  ability: >-
    [b]Charge.[/b] After moving, ride up to {{ charge_distance }} more squares and attack; then miss your next turn.
    It cannot crew, capture or climb.
