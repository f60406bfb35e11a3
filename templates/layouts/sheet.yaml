# A record sheet, to fill in by pencil or in a PDF viewer.
defaults:
  text: ""
  icon: "{{ look.emblem }}"
  stats: []
  blanks: [Player, Date]
  boxes: []
  tracks: []
  areas: [Notes]
with: {rule: "{{ look.accent | tint(0.45) }}", heading: "{{ look.accent | readable }}"}
padding: 5
gap: 4
min_size: 8
column:
  header:
    height: 17
    radius: 2
    padding: 2.5 5
    gap: 4
    fill: "{{ look.accent }}"
    color: "{{ look.accent | ink_on }}"
    row:
      icon: {if: icon, icon: "{{ icon }}", width: 12}
      title: {text: "{{ name }}", grow: 2, font: "{{ look.heading_font }}", size: 22, bold: yes}
      game: {text: "{{ game.title }}", size: 11, align: right}
  blanks:
    if: blanks
    gap: 4
    wrap: 3
    row:
      blank:
        for: label in blanks
        height: 9
        draw:
          line: {shape: line, bottom: 0, height: 0, stroke: "{{ rule }}"}
          entry:
            gap: 2
            row:
              label: {text: "{{ label }}", width: auto, size: 10, bold: yes, color: "{{ heading }}"}
              field: {field: "{{ label }}", size: 11}
  stats: {if: stats, gap: 2, wrap: 8, align: center, row: {stat: card_stat}}
  text: {if: text, text: "{{ text }}", fill: "{{ look.paper }}", radius: 2, padding: 3, size: 10}
  boxes:
    if: boxes
    gap: 3
    wrap: 6
    row:
      box:
        for: label in boxes
        height: 21
        radius: 2
        padding: 1.2
        stroke: "{{ rule }}"
        column:
          label: {text: "{{ label }}", size: 9, bold: yes, align: center, color: "{{ heading }}"}
          field: {field: "{{ label }}", grow: 1, size: 18}
  track:
    for: label, length in tracks
    gap: 2
    row:
      label: {text: "{{ label }}", width: 28, top: 0, height: 6, size: 10, bold: yes, color: "{{ heading }}"}
      ticks:
        gap: 1.2
        wrap: "{{ [1, (piece.width - 40) // 7.2] | max }}"
        row:
          tick:
            for: number in numbers(length)
            width: 6
            height: 6
            radius: 1
            stroke: "{{ rule }}"
            field: "{{ label }} {{ number }}"
            field_kind: tick
  area:
    for: label in areas
    height: 16
    grow: 1
    radius: 2
    padding: 2 3
    stroke: "{{ rule }}"
    column:
      label: {text: "{{ label }}", size: 10, bold: yes, color: "{{ heading }}"}
      field: {field: "{{ label }}", field_kind: lines, grow: 1, size: 10}
  provisional: {if: provisional, text: Provisional, size: 8, italic: yes, align: right}
