# The reference cards. The one without steps lists the terrain.
turn:
  name: Your turn
  icon: flag-variant
  steps: |-
    [b]Collect[/b] {{ village_gold }} gold for each of your villages.
    [b]Heal[/b] your units on villages by {{ village_healing }}, up to their printed Health.
    [b]Use each unit[/b] once: move, flag a village where it stops, attack (from the second round), and turn it over.
    [b]Recruit[/b] while your leader is on your keep. Pay, and put the unit on an empty castle tile, Done side up.
    [b]Finish[/b] by turning your counters face up.
exchange:
  name: An exchange
  icon: sword-cross
  steps: |-
    [b]Choose a weapon.[/b] The target answers only with one of the same type.
    [b]Strike:[/b] {{ die }} + Attack must beat {{ die }} + Defense + terrain. A tie misses.
    [b]A hit[/b] takes {{ die }} + Damage from Health.
    [b]Take turns[/b], attacker first, until one dies or neither has a strike left.
    [b]Leaders[/b] add {{ leader_bonus }} to every roll.
terrain:
  name: Terrain
  icon: image-filter-hdr
