# Cards. All have a gilt frame on the same dark edge, so they share their cuts.

framed_card:
  fill: "{{ look.accent }}"
  align: center
  min_size: 8
  draw:
    panel: {inset: 3, radius: 1.5, fill: "{{ look.paper }}"}
    gilt: {inset: 4, radius: 0.8, stroke: &gold "#b8923a", stroke_width: 0.3}
    title: {text: "{{ name }}", inset: 5, top: 4.8, height: 8, font: &display "{{ look.heading_font }}", size: 15.5, min_size: 11, bold: yes, color: "{{ look.accent }}"}

# An arched window on hill country, with the row's icon standing in it.
window:
  path: M0 100 L0 42 C0 16 30 12 50 0 C70 12 100 16 100 42 L100 100 Z
  fill: "{{ tone | tint(0.8) }}"
  draw:
    far_hills: {path: M0 100 L0 30 C14 0 26 10 42 44 C60 20 80 0 100 40 L100 100 Z, bottom: 0, height: 42%, fill: "{{ tone | tint(0.66) }}"}
    near_hill: {path: M0 100 L0 60 C30 0 70 0 100 60 L100 100 Z, bottom: 0, height: 22%, fill: "{{ tone | tint(0.46) }}"}
    icon: {icon: "{{ icon }}", top: 20%, height: 68%, color: "{{ tone | shade(0.15) }}"}
    stonework: {path: M0 100 L0 42 C0 16 30 12 50 0 C70 12 100 16 100 42 L100 100 Z, stroke: "{{ tone }}", stroke_width: 0.5}

ribbon:
  points: 0,0 100,0 96,50 100,100 0,100 4,50
  left: 5.5
  right: 5.5
  height: 5.4
  fill: "{{ tone }}"
  color: white
  size: 8.5
  bold: yes

shield:
  path: M0 0 L100 0 L100 50 C100 80 70 92 50 100 C30 92 0 80 0 50 Z
  fill: "{{ look.accent }}"
  stroke: *gold
  stroke_width: 0.4
  color: white
  bold: yes

price_line:
  inset: 5.5
  top: 73.4
  height: 9.6
  draw:
    rule: {shape: line, top: 0, height: 0, stroke: *gold}
    figures:
      text: "[icon:gold] [b]{{ gold }}[/b] {{ gold_unit }} · [icon:months] [b]{{ months }}[/b] {{ 'month' if months == 1 else 'months' }}"
      top: 0.6
      height: 5.2
      size: 9.5
    mark: {text: "{{ caveat }}", bottom: 0, height: 3.8, size: 8, italic: yes, color: &faint "#5d5a52"}

building_card:
  extends: framed_card
  with: {tone: "{{ field.color }}"}
  draw:
    window: {extends: window, top: 13.2, width: 38, height: 28}
    level:
      extends: shield
      left: 6
      top: 13.6
      width: 9.4
      height: 11.6
      draw:
        word: {text: Level, top: 0.5, height: 3.5, size: 8}
        number: {text: "{{ level }}", top: 3.4, height: 6.6, size: 14}
    ribbon: {extends: ribbon, top: 41, text: "{{ field }}{{ ' · Starting building' if starting else '' }}"}
    rules:
      if: effect
      inset: 6
      top: 47.4
      height: 25.4
      valign: middle
      gap: 1
      column:
        effect: {text: "{{ effect }}", size: 10.5, leading: 1.18}
        site: {if: site, text: "Needs {{ site | listed('or') | lower }} in its area.", size: 8.5, italic: yes}
        worth: {if: trade_value, text: "Its goods add {{ trade_value }} trade value.", size: 8.5, italic: yes}
    price: {extends: price_line, if: effect, with: {gold: "{{ cost }}", gold_unit: gold, caveat: Provisional price and time}}
    unwritten:
      if: not effect
      inset: 6
      top: 47.4
      draw:
        note: {text: "Cannot be built until the\nGame Master fills it in.", top: 0, height: 8, size: 8.5, leading: 1.1, italic: yes, color: *faint}
        lines: {top: 8, height: 17, field: Effect, field_kind: lines, align: left, column: {line: {for: n in numbers(3), grow: 1, draw: {rule: {shape: line, bottom: 0, height: 0, stroke: *gold, stroke_width: 0.15}}}}}
        price: {bottom: 0, height: 8.4, gap: 1.5, with: {record: Building}, row: {box: {extends: box, for: "label in ['Gold', 'Months']"}}}

tradition_card:
  extends: framed_card
  with: {tone: "{{ look.accent }}"}
  draw:
    arms:
      extends: shield
      top: 14
      width: 26
      height: 30
      stroke_width: 0.9
      draw:
        charge: {icon: "{{ icon }}", top: 4, height: 18, color: "#ecc964"}
    ribbon: {extends: ribbon, top: 45.6, text: Tradition, fill: "#8a5f0e"}
    effect: {text: "{{ effect }}", inset: 6, top: 52, height: 21, size: 10.5, leading: 1.18}
    rule: {shape: line, inset: 5.5, top: 73.4, height: 0, stroke: *gold}
    motto: {text: "{{ motto }}", inset: 5.5, top: 74, height: 9.4, size: 8.5, italic: yes, color: *faint}

unit_card:
  extends: framed_card
  draw:
    window: {extends: window, top: 12.8, width: 26, height: 18.4}
    elite: {extends: shield, if: elite, left: 6, top: 13.6, width: 9.4, height: 11.6, text: "[icon:star]\nElite", size: 8.5, leading: 1, padding: 1.4 0, valign: top}
    ribbon: {extends: ribbon, top: 31, text: "{{ kind }}"}
    stats:
      inset: 5
      top: 37.4
      height: 28
      wrap: 3
      gap: 0.6
      row:
        stat:
          for: key in shown
          height: 8.8
          radius: 0.8
          fill: "{{ tone | tint(0.86) }}"
          font: Fira Sans Condensed
          draw:
            value: {text: "{{ row[key] }}", top: 0.2, height: 5.2, size: 12, bold: yes}
            label: {text: "{{ labels[key] }}", bottom: 0.3, height: 3.5, size: 8}
    gear: {text: "{{ gear }}", inset: 5.5, top: 65.4, height: 7.8, size: 8.5, leading: 1.15}
    price: {extends: price_line, with: {gold: "{{ upkeep }}", gold_unit: a year, caveat: Provisional sample}}

deck_back:
  fill: "{{ look.accent }}"
  color: "{{ look.accent }}"
  align: center
  draw:
    panel: {inset: 4, radius: 1.5, fill: "{{ look.paper }}"}
    gilt: {inset: 5.2, radius: 0.8, stroke: *gold, stroke_width: 0.3}
    game: {text: "{{ game.title }}", top: 12, height: 11, font: *display, size: 24, bold: yes}
    arms: {extends: shield, top: 27, width: 28, height: 33, stroke_width: 0.9, draw: {charge: {icon: "{{ sign }}", top: 4.5, height: 19, color: "#ecc964"}}}
    deck: {text: "{{ deck }}", top: 65, height: 8, size: 13, bold: yes}
