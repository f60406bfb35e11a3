# The glossary. The referee reports the words under `avoid`.
Adjacent: In one of the eight squares around, corners included, even on the next island’s page.
Answer: A target’s strikes back, with its own weapon of the type that it is attacked with.
Banner: One player’s color and emblem.
Done:
  means: The back of a counter. That unit can neither move nor attack again this turn, but it always answers.
  avoid: [activated]
Edge: All that a striker adds to its die, less all that its foe adds.
Exchange: All the strikes of one attack, by both units.
Health:
  means: How much damage a unit can still take.
  avoid: [hit points]
Leader: Your one unit that recruits, and that you must keep alive.
Round: One turn for each player.
Strike: One roll to hit, and its damage if it does.
Water:
  means: The sea around every island. Any unit may cross it.
  avoid: [ocean]
