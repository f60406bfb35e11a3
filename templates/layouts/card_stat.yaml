# One stat of a card, with its value above its label.
for: stat in stats
fill: white
stroke: "#cfc8ba"
stroke_width: 0.2
radius: 1.2
padding: 0.5 0.4
align: center
valign: middle
leading: 1.04
column:
  value: {text: "{{ stat.value }}", height: 5.8, size: 13, bold: yes}
  label: {text: "{{ stat.label }}", size: 8, color: "#57524a"}
font: Fira Sans Condensed
