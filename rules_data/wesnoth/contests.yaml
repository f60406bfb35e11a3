# A whole fight between two unhurt units. The target stands on `terrain`, and the attacker on grass.
exchange:
  roles:
    attacker: units
    target: units
    weapon: attacker.weapons
    terrain: terrain
  let:
    answers: target.weapons | where(kind=weapon.kind)
    answer: answers | first if answers else ''
  strikes:
    ties: miss
    attacker:
      health: attacker.health
      strikes: weapon.strikes
      roll: die + weapon.attack
      against: die + target.defense + terrain.defense
      damage: die + weapon.damage
    defender:
      health: target.health
      strikes: answer.strikes if answer else 0
      roll: die + answer.attack
      against: die + attacker.defense
      damage: die + answer.damage

# One strike by anyone, anywhere. `edge` is all that the striker adds, less all that its foe adds.
strike:
  roles:
    edge: numbers(-12, 12)
  total: {roll: die + edge, against: die, above: hit, equal: miss, below: miss}
