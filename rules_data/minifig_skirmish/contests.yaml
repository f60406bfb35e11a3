# The units' bonuses are summed from abilities.yaml by the formulas in tables.yaml.
attack:
  roles:
    attacker: units
    target: units
    situation: {from: situations, default: open}
  let:
    attack_dice: >-
      attacker.attack + situation.attack
      + (attacker.on_charge if situation.charging else 0)
      + (attacker.against_cavalry if target.rides == 'always' or (target.may_ride and situation.target_rides)
      else attacker.against_infantry)
    defense_dice: target.defense + situation.defense
  pools:
    attack: attack_dice
    defense: defense_dice - (attacker.pierces if defense_dice >= attacker.pierces_from else 0)
    pairing: blind
    ties: block
    spare: hit
  permissions:
    - when: attack_dice <= 0
      forbidden: it has no attack dice
