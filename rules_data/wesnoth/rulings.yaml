# Where the prototype was silent or said two things. The chapters already follow these decisions.

players:
  topic: The game
  question: It allows a lone player, and ends at the first leader’s death without naming a winner.
  decision: >-
    It takes at least {{ game.players.min | in_words }}. Losing your leader puts you out, and the last one left wins.
turns:
  topic: The game
  question: Who starts, and how much may a unit do?
  decision: The highest roller starts, and play goes clockwise. Each unit may move and then attack once.
truce:
  topic: The game
  question: Keeps may be so close that a leader could fall before its owner has had a turn.
  decision: Nobody attacks in the first round.
starting_gold:
  topic: Gold
  question: May each player pick a different sum to start with?
  decision: No. Agree on one sum for all, and try {{ suggested_gold }} first.
debt:
  topic: Gold
  question: Gold may fall below zero without limit, which would make every unit free.
  decision: You must have a unit’s whole cost to recruit it.
village_timing:
  topic: Gold
  question: Do villages pay and heal on every player’s turn, and what counts as touching one?
  decision: >-
    They work on their owner’s turn alone. A unit takes one by ending its move there, and never heals past its
    printed Health.
maps:
  topic: The map
  question: No maps come with it, and nothing says how to get from one page to the next.
  decision: The islands are generated. Their pages lie edge to edge, and the sea is Water that any unit may cross.
missing_terrain:
  topic: The map
  question: The maps are to show woods, mountains, plains and ocean, which have no numbers.
  decision: >-
    Plains are Grass and ocean is Water. Woods give {{ terrain.woods.defense }} and a Mountain
    {{ terrain.mountain.defense }}.
castles:
  topic: The map
  question: Is the keep one of the castle tiles, and why would anyone take fewer?
  decision: The keep is an extra tile. Everyone lays the same number, on their own island.
movement:
  topic: The map
  question: Does terrain slow a unit, and may units share a square?
  decision: Every square costs one step. A unit may pass friends but not enemies, and must stop on an empty square.
rosters:
  topic: Units
  question: Each faction should have six units, but only the Dark Adept has numbers.
  decision: The other {{ (len(units) - 1) | in_words }} are this edition’s stand-ins, and are marked as provisional.
leader_marker:
  topic: Units
  question: Dice stand for units, but no die shows the leader’s {{ leader_number }}, or says which unit it is.
  decision: A leader has its own counter, with the {{ leader_number }} and the unit’s picture. It costs nothing.
distance:
  topic: Fighting
  question: How far does a ranged weapon reach?
  decision: Every attack is on an adjacent unit. A weapon’s type decides only whether the target can answer.
after_a_miss:
  topic: Fighting
  question: Does the target answer after a miss, and what if the two have unequal strikes?
  decision: They take turns, hit or miss, and spare strikes come last.
defense_once:
  topic: Fighting
  question: Does a unit’s Defense already include its terrain?
  decision: No. Add the die, its Defense and its terrain, once each.
bad_ground:
  topic: Fighting
  question: Terrain is said only to help, yet Water and Swamp have penalties.
  decision: The penalties stand. Terrain changes defense rolls, for better or worse, and nothing else.
adept:
  topic: Fighting
  question: The Dark Missile is deadly, and far better than the Staff.
  decision: Both stay as the author gave them. The Staff is there to answer melee attacks.
