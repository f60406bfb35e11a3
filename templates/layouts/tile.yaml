# A picture with the name on a plate. An image fills the whole tile. It follows the piece's `shape`.
extends: colored
defaults: {icon: "", image: "", text: "", stats: []}
with:
  ground: "{{ tone | tint(0.55) }}"
  across: "{{ [piece.width, piece.height] | min }}"
fill: "{{ ground }}"
align: center
min_size: 6
draw:
  image: {if: image, image: "{{ image }}", fit: cover}
  border:
    if: not image
    shape: "{{ piece.shape }}"
    inset: 1.8
    radius: 1.5
    stroke: "{{ tone | readable(ground) }}"
    stroke_width: 0.35
  content:
    inset: "{{ '3' if piece.shape == 'rect' else '22%' }}"
    gap: 0.8
    valign: "{{ 'bottom' if image else 'middle' }}"
    column:
      icon: {if: icon and not image, icon: "{{ icon }}", height: 20%, grow: 1, color: "{{ tone | readable(ground) }}"}
      emblem: {extends: emblem, if: not (icon or image), width: 45%, height: 0, grow: 1, color: "{{ tone }}"}
      plate:
        fill: white
        radius: 1.2
        padding: 0.8
        leading: 1.12
        column:
          name: {text: "{{ name }}", font: "{{ look.heading_font }}", size: "{{ [6, across / 4.5] | max }}", bold: yes}
          stats:
            if: stats
            with: {letters: "{{ 3 if across < 45 or stats | length > 3 else 8 }}", scale: "{{ [1, across / 42] | max }}"}
            font: Fira Sans Condensed
            bold: yes
            wrap: 6
            row: {stat: counter_stat}
          text: {if: text, text: "{{ text }}", size: 8}
          provisional: {if: provisional, text: Provisional, size: 6, italic: yes}
