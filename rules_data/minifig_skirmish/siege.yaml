# Each row is drawn by art/ID.svg.
ram:
  name: Ram
  crew: 4
  speed: 6
  crew_defense: +2
  text: >-
    From the round after it reaches a Gate, it deals that Gate {{ ram_damage }} damage a round, with no roll.
    It harms nothing else.

siege_tower:
  name: Siege Tower
  crew: 4
  speed: 6
  crew_defense: +2
  text: Push it against a wall. Units on foot may then climb it as they would a Siege Ladder.

siege_ladder:
  name: Siege Ladder
  crew: 2
  speed: 6
  crew_defense: +1
  text: >-
    Carry it to a wall. Units on foot climb it at half speed or in {{ siege_ladder_turns }} turns, whichever
    you agreed.

mobile_catapult:
  name: Mobile Catapult
  crew: 4
  speed: 6
  <<: &shot {attack: 6, range: 40, minimum: 10}
  text: >-
    It starts loaded. On its turn it may shoot one unit, or else load, which takes {{ loading_turns | counted('turn') }}.
    It cannot move and shoot.

fixed_catapult:
  name: Fixed Catapult
  crew: 1
  <<: *shot
  text: >-
    It starts loaded. On its turn it may shoot one unit, or else load, which takes {{ loading_turns | counted('turn') }}.
    It never moves.

gate:
  name: Gate
  life: 4
  text: >-
    Only its defenders may pass, and only a Ram can harm it. Mark each point of damage. At {{ life }} it
    falls, and the way is open to all.
