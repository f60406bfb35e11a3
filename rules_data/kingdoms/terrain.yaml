# kind sets the rural population. march is the movement that it takes to enter.
plains:
  name: Plains
  pattern: grass
  color: "#e4edc6"
  kind: full
  march: 1
  description: Full hex. Costs {{ march }} to enter.
forest:
  name: Forest
  pattern: woods
  color: "#c3daa6"
  kind: full
  march: 2
  description: Full hex. Costs {{ march }} to enter.
hills:
  name: Hills
  pattern: hills
  color: "#e3d6ac"
  kind: full
  march: 2
  description: Full hex. Costs {{ march }} to enter.
desert:
  name: Desert
  pattern: dunes
  color: "#f6dcae"
  kind: full
  march: 2
  description: Full hex. Costs {{ march }} to enter.
mountains:
  name: Mountains
  pattern: peaks
  color: "#d6d0ca"
  kind: partial
  march: 3
  description: Partial hex. Costs {{ march }} to enter.
coast:
  name: Coast
  pattern: coast
  color: "#fbf2d2"
  kind: partial
  march: 1
  description: Partial hex. Costs {{ march }} to enter. Ships may land here.
water:
  name: Water
  pattern: waves
  color: "#b5d6e6"
  kind: empty
  march: 1
  description: No people. Only ships enter, at a cost of {{ march }}.
