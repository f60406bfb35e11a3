# A card that holds nothing but its name, in large type under the game's title.
extends: card
with: {text: "{{ name }}"}
change:
  ornament: {grow: 1}
  above_text: {grow: 0.6}
  below_text: {grow: 1.8}
  title: {text: "{{ game.title }}", size: 10, align: center}
  text: {font: "{{ look.heading_font }}", size: "{{ 54 if name is number or name | string | length < 3 else 18 }}", bold: yes, leading: 1.1}
