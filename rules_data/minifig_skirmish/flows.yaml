turn:
  title: A unit’s turn
  steps:
    choose:
      ask: What does the unit do?
      branches: {Move: move, Stand: attack, Other: other}
    move: "[b]Move[/b] up to its speed."
    shooter:
      ask: Has it a bow or a crossbow?
      branches: {"No": attack, "Yes": done}
    attack:
      do: It may [b]attack[/b] one enemy in range and in sight.
      next: done
    other:
      do: It mounts, dismounts, or crews a siege engine.
      next: done
    done:
      end: Go on to your next unit.

attack:
  title: An attack
  steps:
    roll: Count both sides’ dice, and roll them under cups.
    draw: The attacker draws out a die.
    answer:
      ask: Has the defender a die left?
      branches: {"Yes": compare, "No": hit}
    compare:
      ask: Draw it. Is the attack die higher?
      branches: {"Yes": hit, "No": more}
    hit: Mark one [b]hit[/b] on the target.
    more:
      ask: Any attack dice left?
      branches: {"Yes": draw, "No": done}
    done:
      end: If its hits have reached its life, the target dies.
