# Counters. Each shows its realm's badge as well as its color.

settlement:
  fill: "{{ color }}"
  color: &ink "{{ color | ink_on }}"
  align: center
  draw:
    badge: {icon: "{{ emblem }}", top: 1.6, height: 4.8}
    picture: {icon: "{{ icon }}", top: 6.2, height: 10.4}
    title: {text: "{{ title }}", top: 16.4, height: 3.8, size: 8, bold: yes}

agent:
  fill: "{{ color }}"
  color: *ink
  align: center
  draw:
    badge: {icon: "{{ emblem }}", top: 1.4, height: 3.8}
    picture: {icon: "{{ icon }}", top: 5.2, height: 7.2}
    title: {text: "{{ name }}", top: 12.2, height: 3.4, size: 7, bold: yes}

unit:
  fill: "{{ color }}"
  color: *ink
  align: center
  draw:
    badge: {icon: "{{ emblem }}", left: 1.3, top: 1.3, width: 4.6, height: 4.6}
    picture: {icon: "{{ icon }}", left: 1.3, top: 6.4, width: 4.6, height: 4.6}
    plate: {right: 1.3, top: 1.4, width: 8.2, height: 9.6, radius: 1, fill: "{{ look.paper }}"}
    number: {text: "{{ number }}", right: 1.3, top: 1.4, width: 8.2, height: 9.6, size: 16, bold: yes, color: black, font: Fira Sans Condensed}
    title: {text: "{{ title }}", bottom: 1.2, height: 3.5, size: 7, bold: yes}

marker:
  defaults: {number: ""}
  fill: "{{ color }}"
  color: *ink
  align: center
  draw:
    picture:
      inset: 1.4
      height: 9
      row:
        icon: {icon: "{{ icon }}", height: 8.2}
        number: {if: number, text: "{{ number }}", size: 20, bold: yes, font: Fira Sans Condensed}
    title: {text: "{{ title }}", bottom: 1.2, height: 3.5, size: 7, bold: yes}

# ---- Overlays. A hex is found by its column (q) and its slanting row (r), counted from the middle.

hex_field:
  for: q in numbers(-radius, radius)
  draw:
    hex:
      for: r in numbers(max(-radius, -radius - q), min(radius, radius - q))
      shape: hex
      left: "{{ (piece.width - across) / 2 + q * across * 0.75 }}"
      top: "{{ 17 + (radius + r + q / 2) * boards.main.cell }}"
      width: "{{ across }}"
      height: "{{ boards.main.cell }}"

overlay:
  with: {across: "{{ boards.main.cell * 2 / 3 ** 0.5 }}"}
  fill: white
  color: "{{ look.accent }}"
  align: center
  draw:
    frame: {inset: 2, radius: 2, fill: "{{ look.paper }}", stroke: &gold "#b8923a", stroke_width: 0.4}
    title: {text: "{{ title }}", top: 3.4, height: 6.6, font: &display "{{ look.heading_font }}", size: 15, bold: yes}
    note: {text: "{{ note }}", top: 10, height: 4.4, size: 9}
    edge: {extends: hex_field, change: {hex: {stroke: "{{ look.accent }}", stroke_width: 1.6}}}
    hexes:
      extends: hex_field
      change:
        hex:
          with: {ring: "{{ max(abs(q), abs(r), abs(q + r)) }}"}
          fill: white
          stroke: &rule "#8c93b0"
          draw:
            center: {if: not ring, icon: "{{ icon }}", width: 13, height: 13}
            barred: {if: 0 < ring <= barred, icon: close, width: 9, height: 9, color: "#96302c"}
            distance: {if: ring > barred, text: "{{ ring }}", size: 14, color: *rule}
    foot: {text: "Use on clear film, or cut out the window.", bottom: 3.2, height: 4.4, size: 8, italic: yes}
