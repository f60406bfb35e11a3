# Each flow is drawn as a flowchart. A step with no `next` or `branches` leads to the one below it.
turn:
  title: Your turn
  steps:
    villages: >-
      [b]Collect[/b] {{ village_gold }} gold a village. [b]Heal[/b] your units on villages by {{ village_healing }}.
    choose:
      ask: What do you do next?
      branches: {Use a unit: move, Recruit: recruit, Nothing more: finish}
    recruit:
      do: With your leader on your keep, pay for a unit and put it on an empty castle tile, Done side up.
      next: choose
    move: "[b]Move[/b] a face-up unit, if you wish. Flag a village if it stops on one."
    attack:
      do: "[b]Attack[/b] an adjacent enemy, if you wish. Turn the unit Done side up."
      next: choose
    finish:
      end: Turn your counters face up. Play passes to the left.

exchange:
  title: An exchange
  steps:
    choose: The attacker chooses a weapon, and strikes first.
    strike:
      ask: Does {{ die }} + Attack beat {{ die }} + Defense + terrain?
      branches: {Hit: wound, Miss: answer}
    wound: The foe loses {{ die }} + Damage from its Health.
    alive:
      ask: Has it any Health left?
      branches: {"Yes": answer, "No": killed}
    answer:
      ask: Who has strikes left?
      branches: {The foe: swap, Only the striker: strike, Nobody: over}
    swap:
      do: The foe becomes the striker.
      next: strike
    killed:
      end: Remove it from the map.
    over:
      end: Both units stay where they are.
