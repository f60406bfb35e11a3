# harvest: what one square gives. critical: what it gives on a critical roll.
lumber:
  name: Lumber
  harvest: 25
  critical: 50
  source: forest
  icon: logs
  color: "#cfe0b4"
stone:
  name: Stone
  harvest: 25
  critical: 50
  source: mountain
  icon: cube
  color: "#dedbd3"
ore:
  name: Ore
  harvest: 10
  critical: 20
  source: mountain
  icon: gold
  color: "#bcd3e6"
