# Each stat in a box, its value above its label. The boxes share a line equally, but a long word gets more.
for: stat in stats
width: auto
grow: 1
padding: 0.5 0.6
radius: 1.2
fill: white
stroke: "#cfc8ba"
stroke_width: 0.2
font: Fira Sans Condensed
align: center
valign: middle
leading: 1.04
column:
  value: {text: "{{ stat.value }}", width: 100%, height: 5.8, size: 13, bold: yes}
  label: {text: "{{ stat.label }}", width: 100%, size: 8, color: "#57524a"}
  more_room:
    width: "{{ 1.3 * [0, (stat.label ~ ' ' ~ stat).split() | map('length') | max - 6] | max }}"
    height: 0
