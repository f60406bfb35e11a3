battle:
  title: A land battle
  steps:
    deploy: Choose Active units and Reserves. Scout for the Initiative.
    skirmish: "[b]Skirmish.[/b] Fight with Skirmishing, then react."
    leaving:
      ask: Does a side withdraw?
      branches: {"No": opening, Pressed: break_off, Not pressed: escape}
    break_off:
      ask: Do half or more pass Discipline?
      branches: {"Yes": escape, "No: some rout": opening}
    escape: {end: That side gets away.}
    opening: "[b]Opening Engagement.[/b] Fight with Maneuvering. Loser tests Discipline."
    main: "[b]Main Engagement.[/b] Fight with Combat. Loser tests Discipline."
    closing: "[b]Closing Engagement.[/b] Fight with Stamina. Loser tests Discipline."
    morale: Both sides test Morale. A side with no Active unit must withdraw.
    staying:
      ask: Who stays?
      branches: {One side: withdrawal, Both: opening, Neither: over}
    withdrawal: {end: "Play the [b]Withdrawal[/b]."}
    over: {end: The battle is over.}

withdrawal:
  title: A withdrawal
  steps:
    chase:
      ask: Does the enemy pursue?
      branches: {"Yes": rally, "No": away}
    rally: If it was forced, the Reserves test Morale. If only some pass, those test Discipline.
    rearguard:
      ask: Any Reserves left to fight?
      branches: {"Yes": retreat, "No": rout}
    retreat: "[b]Fighting Retreat.[/b] Fight with Speed. A win gains the Advantage."
    waver: After a loss, test Morale. Those that fail must pass Discipline or be captured.
    standing:
      ask: Any Active unit left?
      branches: {"Yes": again, "No": rout}
    again:
      ask: Does the enemy press on?
      branches: {"Yes": retreat, "No": away}
    rout: {end: "[b]Rout.[/b] Each unit tests Discipline: captured or missing."}
    away: {end: The army gets away.}
