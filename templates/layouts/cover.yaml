# The game's emblem and title in a frame, to lie on the accent color.
with: {pale: "{{ look.accent | ink_on | mix(look.accent, 0.12) }}"}
color: "{{ pale }}"
stroke: "{{ pale }}"
stroke_width: 0.5
radius: 2
align: center
min_size: 8
draw:
  inner_frame: {inset: 1.2, radius: 1.2, stroke: "{{ pale }}", stroke_width: 0.15}
  emblem: {extends: emblem, top: 20%, width: 56%, height: 34%}
  title:
    text: "{{ game.title }}"
    inset: 3
    top: 58%
    valign: top
    font: "{{ look.heading_font }}"
    size: 18
    leading: 1.1
    bold: yes
