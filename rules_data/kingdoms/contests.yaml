test:
  title: Morale or Discipline test
  roles:
    stat: numbers(1, die.sides - 1)
  total: {roll: die, against: stat, above: fail, equal: pass, below: pass}
  success: pass

# lead is your stats and bonuses, less the enemy's.
fight:
  roles:
    our_dice: numbers(1, 3)
    their_dice: numbers(1, 3)
    lead: {from: "numbers(-6, 6)", default: 0}
  total:
    roll: dice(our_dice, die.sides) + lead
    against: dice(their_dice, die.sides)
    above: win
    equal: tie
    below: lose
