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
      branches: {"Yes": escape, "No": opening}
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
      branches: {"Yes": why, "No": away}
    why:
      ask: Was it forced?
      branches: {"Yes": rally, "No": rearguard}
    rally: Reserves test Morale. If only some pass, those test Discipline.
    rearguard:
      ask: Any Reserves left to fight?
      branches: {"Yes": retreat, "No": rout}
    retreat:
      do: "[b]Fighting Retreat.[/b] Fight with Speed."
      contest: fight
      branches: {Lose: waver, Tie: again, Win: heartened}
    heartened: {do: Take the Advantage., next: again}
    waver: Test Morale. Those that fail test Discipline, or are captured.
    standing:
      ask: Any Active unit left?
      branches: {"Yes": again, "No": rout}
    again:
      ask: Does the enemy press on?
      branches: {"Yes": retreat, "No": away}
    rout: {end: "[b]Rout.[/b] Each unit tests Discipline: captured or missing."}
    away: {end: The army gets away.}
