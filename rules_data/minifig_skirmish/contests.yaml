attack:
  roles:
    attacker: units
    target: units
    situation: {from: situations, default: open}
  let:
    against_cavalry: target.rides == 'always' or (target.may_ride and situation.target_rides)
    charge: attacker.abilities | sum(attribute='on_charge') if situation.charging else 0
    weapon: attacker.abilities | sum(attribute='against_cavalry' if against_cavalry else 'against_infantry')
    attack_dice: attacker.attack + charge + weapon + situation.attack
    defense_dice: target.defense + situation.defense
    pierced: attacker.abilities | selectattr('from_defense', 'le', defense_dice) | sum(attribute='pierces')
  pools:
    attack: attack_dice
    defense: defense_dice - pierced
    pairing: blind
    ties: block
    spare: hit
  permissions:
    - when: attack_dice <= 0
      forbidden: it has no attack dice
