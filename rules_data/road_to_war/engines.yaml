# Siege engines never move. priority: what an engine must attack, if it can, before it may attack a unit.
battering_ram:
  name: Battering Ram
  kind: engine
  cost: 10 lumber + 10 ore
  move: 0
  range: 1
  attack: 3
  defense: 10
  priority: [gate]
  copies: 5
  icon: battering-ram
  ability: Needs a crew. It cannot harm other engines.
boiling_oil:
  name: Boiling Oil
  plural: Boiling Oil
  kind: engine
  cost: 10 lumber + 10 ore
  move: 0
  range: 2
  attack: 4
  defense: 9
  priority: [battering_ram]
  copies: 5
  icon: cauldron
  ability: Needs a crew. Build it on your Gate, if that touches your wall.
catapult:
  name: Catapult
  kind: engine
  cost: 20 lumber + 10 stone
  move: 0
  range: 13
  attack: 3
  defense: 10
  priority: [small_wall, large_wall, gate, keep]
  copies: 5
  icon: catapult
  ability: Needs a crew. It fires ahead, up to {{ range }} squares.
trebuchet:
  name: Trebuchet
  kind: engine
  cost: 30 lumber + 10 stone
  move: 0
  range: 20
  attack: 4
  defense: 9
  priority: [small_wall, large_wall, gate, keep]
  copies: 5
  icon: trebuchet
  ability: Needs a crew. It fires ahead, up to {{ range }} squares.
