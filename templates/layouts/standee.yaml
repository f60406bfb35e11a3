# One side of a stand-up figure: its picture, over a band with its name and stats.
extends: colored
defaults: {icon: "", image: "", stats: []}
with: {ground: "{{ tone | tint(0.82) }}", scale: 1, letters: 3}
fill: "{{ ground }}"
font: Fira Sans Condensed
bold: yes
align: center
min_size: 6
column:
  figure:
    height: 30%
    grow: 1
    draw:
      picture: {extends: picture, inset: 1.6, color: "{{ tone | readable(ground) }}"}
      emblem: {extends: emblem, if: not (image or icon), inset: 18%, color: "{{ tone }}"}
  band:
    fill: "{{ tone }}"
    color: "{{ tone | ink_on }}"
    padding: 1.3
    gap: 0.4
    column:
      name: {text: "{{ name }}", size: 8.5, leading: 1.05}
      stats: {if: stats, wrap: 4, row: {stat: counter_stat}}
      provisional: {if: provisional, text: Provisional, size: 6, bold: no, italic: yes}
