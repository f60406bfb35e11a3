# Lengths are in mm. Text keeps 3 mm from the cut on cards, and 1.2 mm on counters.

# Parts that several faces share

heading: {font: "{{ look.heading_font }}", bold: yes, leading: 1.05}

provisional_mark: {if: provisional, text: Provisional, height: 3.6, size: 8, italic: yes, bold: no, color: "#5d584c"}

# One resource. Whoever extends this names the `part` of a price or a yield.
disc:
  for: n in numbers(part.amount)
  shape: round
  fill: "{{ part.resource.color }}"
  draw: {symbol: {icon: "{{ part.resource.icon }}", inset: 15%, color: white}}

price:
  gap: 0.5
  row:
    kind: {for: part in cost, width: auto, gap: 0.5, row: {disc: {extends: disc, width: 6.4, height: 6.4}}}

# The top of the road, and its verges, which run off the card to meet the next one.
paving: {fill: "#f1e2b8"}
verge: {fill: "#8a6d3f"}
