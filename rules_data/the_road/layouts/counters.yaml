# Counters

figure_counter:
  fill: "{{ color }}"
  color: white
  font: Fira Sans Condensed
  bold: yes
  align: center
  draw:
    figure: {icon: "{{ icon }}", top: 1.5, width: 10, height: 10}
    label: {text: "{{ name }}", inset: 1.2, top: 11.8, size: 7}

raider:
  extends: figure_counter
  change: {figure: {color: "#f08a6c"}}

exhausted:
  extends: figure_counter
  color: "{{ color }}"
  draw:
    pale: {inset: 1.2, radius: 1, fill: "{{ look.paper }}"}
    fallen: {icon: "{{ icon }}", top: 2.2, width: 8.6, height: 8.6, rotate: 90}
    word: {text: Exhausted, inset: 1.2, top: 11.2, size: 7}
  change: {figure: {if: false}, label: {if: false}}

marker:
  extends: figure_counter
  change:
    figure: {icon: "{{ symbol }}", top: 1.2, width: 10.6, height: 10.6, color: "#f7dc82"}
    label: {text: "{{ label }}", size: 6.5}
  draw:
    clan: {icon: "{{ icon }}", top: 3.9, width: 5.6, height: 5.6, color: "{{ color }}"}

# The honor track

honor_track:
  padding: 3
  gap: 3
  column:
    header:
      height: 20
      radius: 2
      padding: 3 5
      gap: 4
      fill: "{{ look.accent }}"
      color: white
      row:
        emblem: {icon: "{{ look.emblem }}", width: 14}
        title: {extends: heading, text: Honor, size: 30}
        game: {text: "{{ game.title }}", size: 13, align: right}
    stretch:
      for: start in numbers(0, track_length - 10, 10)
      height: 17
      grow: 1
      draw:
        road: {extends: paving, bottom: 0, height: 5, radius: 2.5, stroke: "#8a6d3f"}
        stones:
          row:
            place:
              for: honor in numbers(start, start + 9)
              draw:
                stone:
                  width: 16
                  top: 0
                  bottom: 2.5
                  path: M0,100 V40 C0,-13 100,-13 100,40 V100 Z
                  fill: "{{ '#f7dc82' if honor is divisibleby(5) else look.paper }}"
                  stroke: "#8a6d3f"
                  stroke_width: 0.4
                  text: "{{ honor }}"
                  font: Fira Sans Condensed
                  size: 18
                  bold: yes
                  align: center
                  color: "{{ look.accent }}"
    sources:
      height: 17
      radius: 2
      padding: 2 5
      fill: "{{ look.paper }}"
      size: 10.5
      align: center
      text: >-
        Gain [b]{{ fight_honor }}[/b] for landing a blow on a hero, [b]{{ raider_honor }}[/b] for killing a raider,
        [b]{{ raid_honor }}[/b] for hitting a settlement, [b]1 a space[/b] for returning home, and what each Monument shows.
        Honor never falls below 0. Past the last stone, turn your marker over and start again.
