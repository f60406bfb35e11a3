# movement, sight and building are printed as they stand. The referee reads passable and buildable.
plains:
  name: Plains
  pattern: grass
  color: "#eeefd2"
  description: Open ground, where anything may move and build.
  movement: Open
  sight: Clear
  building: Allowed
  passable: yes
  buildable: yes
forest:
  name: Forest
  pattern: woods
  color: "#c8dca8"
  description: Gives Lumber. Blocks sight until it is harvested.
  movement: Open
  sight: Blocked until harvested
  building: Once harvested
  passable: yes
  buildable: no
mountain:
  name: Mountain
  pattern: peaks
  color: "#ddd3c3"
  description: Gives Stone or Ore. Only Workers enter. Blocks sight.
  movement: Workers only
  sight: Blocked
  building: Never
  passable: no
  buildable: no
water:
  name: Water
  pattern: waves
  color: "#b0d5e8"
  description: Nothing may enter it, but it does not block sight.
  movement: Impassable
  sight: Clear
  building: Never
  passable: no
  buildable: no
ford:
  name: Ford
  pattern: ford
  color: "#dcebe4"
  description: Anything may cross here, but nobody may build.
  movement: Open
  sight: Clear
  building: Never
  passable: yes
  buildable: no
  provisional: yes
