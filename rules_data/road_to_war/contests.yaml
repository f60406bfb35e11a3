attack:
  roles:
    attacker: units + engines
    target: units + engines + structures
  total:
    roll: attack_dice
    against: target.defense - attacker.attack
    above: win
    equal: push
    below: fail
  # Who may attack what. The first rule that applies decides, and everything else is allowed.
  permissions:
    - when: target == 'keep'
    - when: attacker.kind != 'engine' and target.kind == 'structure'
      forbidden: only siege engines can break walls and gates
    - when: attacker.kind != 'engine' and target.kind == 'engine' and target != 'boiling_oil'
      condition: if abandoned
    - when: attacker.kind == 'mounted' and target == 'boiling_oil'
      forbidden: Cavalry cannot climb a wall to reach Boiling Oil
    - when: attacker.kind == 'foot' and target == 'boiling_oil'
      condition: if abandoned, from a wall
    - when: attacker == 'battering_ram' and target.kind == 'engine'
      forbidden: a Battering Ram cannot harm engines
    - when: attacker == 'boiling_oil' and target == 'boiling_oil'
      forbidden: Boiling Oil cannot harm Boiling Oil
    - when: attacker.kind == 'engine' and target in units
      condition: if it has no priority target to attack
