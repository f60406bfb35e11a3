# Counters. Everything keeps 1.2 mm from the cut.

named_counter:
  with: {ink: "{{ color | ink_on }}"}
  fill: "{{ color }}"
  color: "{{ ink }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  draw:
    name: {text: "{{ name }}", inset: 1.2, top: 1.2, height: 2.4, size: 6}

small_stat:
  top: 4.4
  width: 3.2
  height: 5.2
  draw:
    icon: {icon: "{{ symbol }}", top: 0, height: 2.1}
    number: {text: "{{ number }}", bottom: 0, height: 3, size: 8}

defense_badge:
  path: M4,0 H96 V52 C96,78 72,92 50,100 C28,92 4,78 4,52 Z
  fill: "{{ ink }}"
  draw:
    number: {text: "{{ defense }}", bottom: 10%, color: "{{ ink | ink_on }}"}

fighter:
  extends: named_counter
  draw:
    silhouette: {icon: "{{ icon }}", top: 3.8, width: 6.4, height: 6.4}
    move:
      extends: small_stat
      if: move
      left: 1.2
      with: {symbol: "{{ columns.units.move.icon }}", number: "{{ move }}"}
    facing:
      if: kind == 'engine'
      left: 1.3
      top: 4.4
      width: 2.7
      height: 4.8
      points: 50,0 100,48 68,48 68,100 32,100 32,48 0,48
      fill: "{{ ink }}"
    range:
      extends: small_stat
      right: 1.2
      with: {symbol: "{{ columns.units.range.icon }}", number: "{{ range }}"}
    attack:
      shape: round
      left: 1.2
      bottom: 1.2
      width: 4.2
      height: 4.2
      fill: "{{ ink }}"
      text: "{{ attack }}"
      color: "{{ ink | ink_on }}"
    emblem: {icon: "{{ emblem }}", bottom: 1.2, width: 3.7, height: 3.7}
    defense: {extends: defense_badge, right: 1.2, bottom: 1.2, width: 4.2, height: 4.2, size: 8}

# A unit is turned over once it has acted. It still defends.
acted:
  extends: named_counter
  draw:
    panel: {inset: 1.2, top: 3.8, radius: 0.8, fill: "#fbf8f0"}
    silhouette: {icon: "{{ icon }}", left: 2, top: 4.4, width: 6.6, height: 6.6, color: "#6b655c"}
    emblem: {icon: "{{ emblem }}", right: 2.2, top: 4.6, width: 3.8, height: 3.8, color: "{{ look.ink }}"}
    acted: {text: Acted, left: 1.8, width: 7, bottom: 1.5, height: 2.6, size: 6, color: "{{ look.ink }}"}
    defense:
      extends: defense_badge
      with: {ink: "{{ look.ink }}"}
      right: 1.9
      bottom: 1.7
      width: 4.4
      height: 4.4
      size: 8

salvage_line:
  for: part in salvage
  text: "{{ part.amount }} [icon:{{ part.resource.icon }}]"

wreck:
  extends: named_counter
  with: {color: "#d9d2c3", ink: "{{ look.ink }}"}
  draw:
    heap: {icon: rubble, left: 1.2, top: 4, width: 6.4, height: 6.4, color: "#6b655c"}
    emblem: {icon: "{{ emblem }}", left: 2.6, bottom: 1.2, width: 3.7, height: 3.7}
    label: {text: Salvage, right: 1.2, width: 7.2, top: 3.8, height: 2.4, size: 6, bold: no, align: right}
    salvage:
      right: 1.2
      width: 7.2
      top: 6.2
      bottom: 1.2
      size: 8
      leading: 1   # room for three resources
      align: right
      column: {part: salvage_line}

keep:
  with: {ink: "{{ color | ink_on }}"}
  fill: "{{ color }}"
  color: "{{ ink }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  draw:
    frame: {inset: 2.5, stroke: "{{ ink }}", stroke_width: 0.6, radius: 1.5}
    name: {text: "{{ name }} of {{ faction }}", top: 5, height: 8, font: "{{ look.heading_font }}", size: 20}
    castle: {icon: "{{ icon }}", top: 14, width: 38, height: 38}
    crown: {icon: "{{ units.ruler.icon }}", left: 6.5, bottom: 6, width: 12, height: 12}
    emblem: {icon: "{{ emblem }}", bottom: 5, width: 15, height: 15}
    defense: {extends: defense_badge, right: 7, bottom: 6, width: 11, height: 12, size: 18}

fallen_keep:
  extends: keep
  with: {color: "#d9d2c3", ink: "{{ look.ink }}"}
  change:
    name: {text: "{{ faction }} has fallen"}
    castle: {icon: rubble, color: "#6b655c"}
    crown: {if: false}
    defense: {if: false}

wall:
  with: {ink: "{{ look.ink }}"}
  fill: "#cfcac0"
  font: Fira Sans Condensed
  bold: yes
  align: center
  draw:
    masonry: {icon: "{{ icon }}", inset: 2, bottom: 9, color: "{{ '#6a4524' if cost.lumber else '#57534c' }}"}
    name: {text: "{{ name }}", left: 3, right: 10, bottom: 2, height: 7, size: 11, align: left}
    defense: {extends: defense_badge, right: 2.6, bottom: 1.8, width: 6.6, height: 7.2, size: 11}

rubble:
  fill: "#ebe5d6"
  font: Fira Sans Condensed
  bold: yes
  align: center
  draw:
    name: {text: "{{ name }} rubble", inset: 1.5, top: 2, height: 4.5, size: 10}
    heaps:
      inset: 4
      top: 7
      bottom: 8.5
      row:
        heap: {for: heap in numbers(width // 2), icon: rubble, color: "#8a8377"}
    salvage:
      inset: 1.5
      bottom: 2.2
      height: 5.5
      size: 10
      min_size: 8
      text: "Salvage {{ salvage }}"

# A faction marker is pale on both sides, so that on the map only the armies are squares of solid color.
owner:
  extends: named_counter
  with: {tone: "{{ color }}", color: "#fbf8f0", ink: "{{ look.ink }}"}
  draw:
    roundel:
      shape: round
      bottom: 1.4
      width: 10.6
      height: 10.6
      padding: 1.7
      fill: "{{ tone }}"
      icon: "{{ emblem }}"
      color: "{{ tone | ink_on }}"

harvested:
  extends: named_counter
  with: {tone: "{{ color }}", color: "#fbf8f0", ink: "#6b655c"}
  change:
    name: {text: Harvested}
  draw:
    ring: {shape: round, bottom: 1.6, width: 10.2, height: 10.2, fill: "{{ tone | tint(0.85) }}", stroke: "{{ tone | tint(0.4) }}", stroke_width: 0.4}
    cross: {icon: close, bottom: 2.2, width: 9, height: 9}

token:
  extends: named_counter
  with: {color: "{{ resource.color }}", ink: "{{ look.ink }}"}
  change:
    name: {text: "{{ resource }}"}
  draw:
    icon: {icon: "{{ resource.icon }}", top: 3.7, width: 5.8, height: 5.8}
    value: {text: "{{ value }}", inset: 1.2, top: 9.6, size: 14}

marker:
  extends: named_counter
  draw:
    icon: {icon: "{{ icon }}", top: 4.2, width: 10, height: 10}

# An engine cannot be turned over, since its back is rubble.
acted_marker:
  extends: marker
  with: {name: Acted, icon: check-bold, color: "#6b655c", ink: white}

ruler:
  fill: "{{ look.paper }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  row:
    tab:
      width: 8
      draw:
        label: {text: "{{ 'glue under' if section > 1 else 'start' }}", rotate: 270, inset: 1.2, size: 6}
    square:
      for: square in numbers(section * 10 - 9, section * 10)
      draw:
        tick: {left: 0, width: 0.3, top: 0.1, bottom: 0.1, fill: "{{ look.ink }}"}
        number:
          shape: round
          width: 9
          height: 9
          fill: "{{ look.accent if square is divisibleby 5 else 'none' }}"
          color: "{{ 'white' if square is divisibleby 5 else look.ink }}"
          text: "{{ square }}"
          size: 13

ruler_back:
  fill: "{{ look.paper }}"
  text: >-
    [b]Range ruler, part {{ section }}.[/b] Count along a row and along a column: the larger count is the distance.
  align: center
  padding: 1.5
