# Width and height are in squares. Each faction has its own Keep; the other copies are shared.
small_wall:
  name: Small Wall
  kind: structure
  cost: 25 stone
  move: 0
  range: 0
  attack: 0
  defense: 10
  width: 2
  height: 2
  copies: 36
  icon: battlement
  ability: It blocks movement and sight. Your own foot units may climb it.
large_wall:
  name: Large Wall
  kind: structure
  cost: 50 stone
  move: 0
  range: 0
  attack: 0
  defense: 10
  width: 4
  height: 2
  copies: 72
  icon: long-battlement
  ability: It blocks movement and sight. Your own foot units may climb it.
gate:
  name: Gate
  kind: structure
  cost: 25 lumber
  move: 0
  range: 0
  attack: 0
  defense: 9
  width: 2
  height: 2
  copies: 24
  icon: gatehouse
  ability: Your units pass through, as do those you invite. Nobody climbs it. Every enclosure needs one.
keep:
  name: Keep
  kind: structure
  cost: none
  move: 0
  range: 0
  attack: 0
  defense: 12
  width: 4
  height: 4
  copies: 1
  icon: keep
  ability: A winning attack breaches it. If an enemy unit then moves in, you are out of the game.
