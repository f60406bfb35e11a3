# The glossary. The referee reports the words under `avoid`, and any term that is `retired`.
Abandoned: An engine with none of its owner’s foot units adjacent.
Adjacent: In one of the eight squares around, corners included.
Breached: A Keep that an attack has broken open, and that enemy units may now enter.
Crew: A foot unit adjacent to its own side’s engine.
Critical: A {{ critical_roll }} on the harvest die.
Engine: "A siege engine: {{ engines | listed('or') }}."
Foot unit: "{{ units | where(kind='foot') | listed('or') }}."
Harvest:
  means: A Worker’s action that takes the resource from a forest or mountain, once and for all.
  avoid: [gathering]
Home region: The quarter of the map that is bordered in your color.
Lumber:
  means: The resource that forests give.
  avoid: [wood]
Open ground: Plains or harvested forest, with no rubble on it.
Priority target: What an engine must attack, if it can, before it may attack a unit.
Push: An attack roll that equals the number to beat. Nothing happens.
Replenish:
  retired: It was cut in version 1.20, along with hit points.
Rubble: The back of a destroyed engine, wall or Gate. It shows what salvaging it gives.
Stockpile: Your resource tokens, kept on your player aid for all to see.
Structure: "{{ structures | listed('or') }}."
Unit: A foot unit or Cavalry. Engines and structures are not units.
