# A name, a silhouette and a line of stats, all 1.2 mm from the cut. It follows the piece's `shape`.
extends: colored
defaults: {icon: "", image: "", stats: []}
with:
  ground: "{{ tone }}"
  across: "{{ [piece.width, piece.height] | min }}"
  scale: "{{ [1, [across / (20 if stats | length < 5 else 28), 2] | min] | max }}"
  pictured: "{{ image or icon }}"
fill: "{{ ground }}"
color: "{{ ground | ink_on }}"
font: Fira Sans Condensed
bold: yes
align: center
min_size: 6
leading: 1
draw:
  square:
    if: piece.shape == 'rect'
    inset: 1.2
    gap: 0.2
    column:
      name: {if: pictured, text: "{{ name }}", size: "{{ 6.5 * scale }}"}
      lone_name: {if: not pictured, text: "{{ name }}", height: 30%, grow: 1, size: "{{ 10 * scale }}"}
      picture: {extends: picture, height: 25%, grow: 1}
      stats:
        if: stats
        with: {letters: "{{ 3 if stats | length < 4 or across >= 19 else 2 }}"}
        gap: "{{ 0 if stats | length < 5 or across < 22 else 0.6 }}"
        wrap: "{{ 4 if across < 22 else 6 }}"
        row: {stat: counter_stat}
  # The largest circle within the safe margin. A hex holds it too.
  disc:
    if: piece.shape != 'rect'
    width: "{{ across - 2.4 }}"
    height: "{{ across - 2.4 }}"
    draw:
      picture:
        extends: picture
        top: "{{ 4 if stats else 8 }}%"
        width: "{{ 36 if stats else 52 }}%"
        height: "{{ 36 if stats else 52 }}%"
      name:
        if: pictured
        text: "{{ name }}"
        top: "{{ 40 if stats else 61 }}%"
        width: "{{ 98 if stats else 82 }}%"
        height: 18%
        size: "{{ 6.5 * scale }}"
      lone_name:
        if: not pictured
        text: "{{ name }}"
        top: "{{ 22 if stats else 25 }}%"
        width: 86%
        height: "{{ 35 if stats else 50 }}%"
        size: "{{ 10 * scale }}"
      stats:
        if: stats
        with: {letters: "{{ 3 if stats | length < 3 or across >= 22 else 1 }}"}
        top: 57%
        width: 66%
        height: 35%
        row: {stat: counter_stat}
  provisional:
    if: provisional
    shape: "{{ piece.shape }}"
    inset: 0.8
    stroke: "{{ ground | ink_on }}"
    stroke_width: 0.15
    dash: 0.6
