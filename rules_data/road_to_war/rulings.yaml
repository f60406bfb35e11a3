# Where the design document was silent or said two things. The chapters already follow these decisions.

tables_win:
  topic: Numbers
  question: The text and the stat tables disagree.
  decision: >-
    The tables stand. So the Archer’s attack is {{ units.archer.attack }}, a Gate’s defense is
    {{ structures.gate.defense }} to a wall’s {{ structures.small_wall.defense }}, and the Spearman has no bonus
    against Cavalry.
small_change:
  topic: Numbers
  question: The tokens could not show every amount that play leads to.
  decision: Every resource has a token worth {{ tokens.lumber_5.value }}.
salvage_rounding:
  topic: Numbers
  question: Half of an odd price is a fraction.
  decision: Salvage is rounded down to a multiple of {{ salvage_step }}.
free_keeps:
  topic: Numbers
  question: The Keep is listed at no cost. May you build more?
  decision: No. Like the Ruler, it cannot be built.
piece_limits:
  topic: Numbers
  question: Armies have no limit, but the kit has only so many pieces.
  decision: Use stand-ins. The page that listed most counts is lost, so the numbers of units and tokens are ours.

the_map:
  topic: Setup and turns
  question: The design has a blank grid, and no layout for its terrain.
  decision: This edition’s map is a proposal. The blank map and loose tiles let you lay out your own.
order_of_play:
  topic: Setup and turns
  question: In what order do players set up and play? What of empty regions?
  decision: Roll first, then go clockwise. An empty region is neutral, and anyone may harvest it.
actions:
  topic: Setup and turns
  question: How many actions does a turn have, and which?
  decision: >-
    Each unit may move and then act once. Building is unlimited. Salvage takes the place of the healing action,
    which left the game along with hit points.
acted_side:
  topic: Setup and turns
  question: How do you remember which pieces have acted?
  decision: Turn units over, and mark engines Acted. These are aids of ours, and change no rule.

distance:
  topic: Movement
  question: How is distance counted, and may units share or cross a square?
  decision: A diagonal is one step. One unit to a square; pass through friends only; measure to the nearest square.
mountains:
  topic: Movement
  question: Mountains are impassable, yet they are harvested by standing on them.
  decision: Workers alone may enter them. Nothing is built there.
water:
  topic: Movement
  question: Water and forest have no rules.
  decision: Water stops movement, except at our fords, but never sight. Forest is no slower, and blocks sight until harvested.
climbing:
  topic: Movement
  question: Nobody can cross a wall, yet anybody can climb one.
  decision: Foot units may climb their own walls only.
gates:
  topic: Movement
  question: Who may use a Gate, and when is one required?
  decision: Its owner and whoever they invite. Every enclosure needs one.
climbing_gates:
  topic: Movement
  question: May a unit climb a Gate?
  decision: No. It passes through at ground level, and may stop there.
charge:
  topic: Movement
  question: Is a charge a reaction, a move or a longer range?
  decision: It is extra movement and an attack, on your own turn, and it costs the unit its next turn.

winning_roll:
  topic: Attacks
  question: What does a win do, and what is a push?
  decision: A win removes a unit, or turns an engine, wall or Gate to rubble. A push is a tie, and harms nobody.
sight:
  topic: Attacks
  question: How is sight traced, and do structures block it?
  decision: From center to center. A standing structure blocks it, unless either end is on that structure. A corner that is only touched does not.
facing:
  topic: Attacks
  question: Nothing may attack to its rear, but no piece has a front.
  decision: Only engines face a direction.
on_a_falling_wall:
  topic: Attacks
  question: What becomes of a piece on a wall or Gate that falls?
  decision: A unit stays on the rubble. Boiling Oil is wrecked.
ruler_falls:
  topic: Attacks
  question: Does the game end when a Ruler falls?
  decision: No, but the Ruler never returns.
keep_falls:
  topic: Attacks
  question: The design gives three ways for a Keep to fall, and says that the walls must go first.
  decision: >-
    A winning attack breaches it, and a unit then enters. Walls count only by being in the way. Watch for early rushes.
out_of_the_game:
  topic: Attacks
  question: Does one fallen Keep end the game for all?
  decision: Only for its owner. The Keep is rubble that gives nothing. Their units and stockpile leave the table; their walls and engines stay, and their Gates stay shut.
exhausted:
  topic: Attacks
  question: When has a player with no units run out of resources?
  decision: When their stockpile cannot pay for any unit.

crewed_engines:
  topic: Siege engines
  question: May a unit attack an engine that has a crew?
  decision: No. Deal with the crew first. Abandoned Boiling Oil can be attacked or captured only from a wall, and so never by Cavalry.
abandoned:
  topic: Siege engines
  question: Any adjacent foot unit captures an abandoned engine, so how is one ever attacked?
  decision: Abandoned means that none of its owner’s foot units is adjacent. Capturing is a choice, and neither it nor crewing takes an action. A captured engine is ready at once.
priority:
  topic: Siege engines
  question: When may an engine attack a unit?
  decision: Whenever no enemy priority target is in its range and sight. A breached Keep is no longer one.
ram:
  topic: Siege engines
  question: May a Battering Ram attack another engine?
  decision: No.
oil:
  topic: Siege engines
  question: Does Boiling Oil go on walls or on Gates?
  decision: Only on your own Gate, and one of your walls must touch a side of that Gate when you build it.

placing:
  topic: Building and resources
  question: Where do new pieces go, and is a Worker needed?
  decision: Units beside the Keep, walls and Gates in the home region, engines anywhere. No Worker is needed.
open_squares:
  topic: Building and resources
  question: Which squares are open for building?
  decision: Plains, and forests that have been harvested. Rubble must be salvaged first.
stone_or_ore:
  topic: Building and resources
  question: What does a mountain give?
  decision: Stone or Ore. Say which before you roll.
rubble:
  topic: Building and resources
  question: Is rubble harvested or salvaged?
  decision: Salvaged, from an adjacent square and with no die.
dismantling:
  topic: Building and resources
  question: Must an engine be destroyed before it is salvaged?
  decision: An enemy’s must. You may take your own apart without a roll.
large_wall:
  topic: Building and resources
  question: Two Small Walls cost what a Large Wall does, and take two wins to clear.
  decision: The numbers stand. The Large Wall is a convenience, and returns a little more salvage.
