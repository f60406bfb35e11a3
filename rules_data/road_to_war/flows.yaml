# Each flow is drawn as a flowchart. A step with no `next` or `branches` leads to the one below it.
setup:
  title: Setting up
  steps:
    factions: Each player chooses a different faction, and takes its pieces.
    roll: Everyone rolls one die.
    tie:
      ask: Is there a tie for highest?
      branches: {"Yes": reroll, "No": keep}
    reroll:
      do: The tied players roll again.
      next: tie
    keep: >-
      Clockwise from the highest roller, each places a [b]Keep[/b] on
      {{ structures.keep.width }} × {{ structures.keep.height }} squares of plains at home.
    units: >-
      Each then places {{ starting_units | listed }} (one each), and takes {{ starting_stockpile | listed }}.
    begin:
      end: The highest roller takes the first turn.

turn:
  title: Your turn
  steps:
    ready: Turn your units face up, except Charged Cavalry. Take off your Charged and Newly built markers.
    choose:
      ask: What do you do next?
      branches: {Build: build, Use a piece: move, Nothing more: pass}
    build:
      do: "[b]Build[/b] anything that you can pay for."
      next: choose
    move: Choose a piece that you have not yet used. A unit may [b]move[/b]; an engine may face a new way.
    act:
      do: "It may take [b]one action[/b]: attack, charge, harvest or salvage. Turn a unit over; mark an engine Acted."
      next: choose
    pass:
      end: Clear the Acted markers. Play passes to the left.

movement:
  title: Movement
  steps:
    engine:
      ask: Is the piece a siege engine?
      branches: {"Yes": face, "No": move}
    face:
      do: With a crew, it may face a new way.
      next: act
    move: Go up to its move in squares, and stop on an empty one.
    keep:
      ask: Has it entered a breached enemy Keep?
      branches: {"Yes": captured, "No": cavalry}
    captured:
      end: The Keep is captured, and its owner is out.
    cavalry:
      ask: Is it Cavalry that charges?
      branches: {"Yes": charge, "No": capture}
    charge:
      end: Ride up to {{ charge_distance }} more squares and attack. Mark it Charged.
    capture: A foot unit may capture an adjacent abandoned engine.
    act:
      end: It may now take one action, but cannot move again.

attack:
  title: Attack
  steps:
    choose: Choose an enemy piece that yours may attack. An engine needs a crew, and fires ahead.
    sight:
      ask: Is the target in range and in sight?
      branches: {"Yes": roll, "No": no_attack}
    no_attack:
      end: You cannot attack it.
    roll:
      do: Roll {{ attack_dice }} against the target’s defense minus your attack. Higher wins; equal is a push.
      contest: attack
      branches: {Win: target, Push: unharmed, Fail: unharmed}
    unharmed:
      end: Nobody is harmed. The action is spent.
    target:
      ask: What was the target?
      branches: {A unit: remove, A Keep: breach, Anything else: rubble}
    remove:
      end: Remove it from the map.
    rubble:
      end: Flip it over to show its rubble.
    breach:
      end: Mark it Breached. A unit may now move in.

harvest:
  title: Harvest
  steps:
    square:
      ask: Does your Worker stand on a forest or mountain with no marker on it?
      branches: {"Yes": name, "No": nothing}
    nothing:
      end: There is nothing to harvest.
    name: >-
      A forest gives {{ resources | where(source='forest') | listed('or') }}.
      On a mountain, name {{ resources | where(source='mountain') | listed('or') }} now.
    roll:
      do: Roll a {{ harvest_die }}.
      roll: harvest_die
      branches:
        Any other: plain
        "{{ critical_roll }}": critical
    plain:
      do: >-
        Take {{ resources.lumber.harvest }} Lumber, {{ resources.stone.harvest }} Stone
        or {{ resources.ore.harvest }} Ore.
      next: mark
    critical: >-
      [b]Critical![/b] Take {{ resources.lumber.critical }} Lumber, {{ resources.stone.critical }} Stone
      or {{ resources.ore.critical }} Ore.
    mark:
      end: Put your marker on the square. It is spent for good.

build:
  title: Build
  steps:
    pay: Choose a piece that has a cost, and pay it from your stockpile.
    kind:
      ask: What are you building?
      branches: {An engine: engine, A unit: unit, Wall or Gate: structure}
    unit:
      do: Place it on an empty square beside your Keep.
      next: wait
    structure:
      do: Place it on open ground in your home region. Every enclosure needs a Gate.
      next: done
    engine: Place it on open ground anywhere. Boiling Oil goes only on a Gate of yours that touches your wall.
    wait: Mark it Newly built. It cannot move or act until your next turn.
    done:
      end: Build again if you wish.

salvage:
  title: Salvage
  steps:
    choose: Choose rubble or a siege engine next to your Worker.
    rubble:
      ask: Is it rubble?
      branches: {"No": own, "Yes": collect}
    own:
      ask: Is the engine your own?
      branches: {"Yes": dismantle, "No": enemy}
    enemy:
      end: An enemy engine must be destroyed or captured first.
    dismantle: Dismantle it, with no attack roll.
    collect: >-
      Take the piece’s salvage: {{ salvage_share }} of its cost, rounded down to a multiple of {{ salvage_step }}.
      No die is rolled.
    remove:
      end: Remove the piece from the map.
