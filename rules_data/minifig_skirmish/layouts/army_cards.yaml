# Army cards

# Marked during a battle, in pencil or in a PDF viewer.
tick_box:
  field: Box
  field_kind: tick
  width: 4.4
  height: 4.4
  radius: 0.6
  fill: white
  stroke: "#4d5a61"
  stroke_width: 0.2
  color: "#7d888e"
  size: 8
  leading: 1
  font: Fira Sans Condensed
  align: center

# One unit. Boxes beyond `solid` are dashed: they count only with a horse or a rank.
army_line:
  defaults: {title: "", solid: 99, boxes: "{{ units.commander.most_life }}", may_mount: yes}
  grow: 1
  draw:
    rule: {shape: line, bottom: 0, height: 0, stroke: "#b9c2c6", stroke_width: 0.2}
    name: {if: title, text: "{{ title }}", left: 1, width: 38, size: 10, min_size: 8, leading: 0.95, bold: yes, font: Fira Sans Condensed}
    name_field: {if: not title, field: "Unit {{ line }}", left: 1, width: 39, size: 9}
    stats:
      left: 40
      width: 32.5
      row:
        stat:
          for: key in ['attack', 'defense', 'reach', 'speed', 'life']
          align: center
          draw:
            rule: {left: 0, width: 0.15, fill: "#b9c2c6"}
            value: {if: title, text: "{{ unit[key] }}", size: 10, bold: "{{ key == 'life' }}"}
    hits:
      left: 73.8
      width: 76
      gap: 0.35
      row:
        hit:
          extends: tick_box
          for: hit in numbers(boxes)
          text: "{{ hit }}"
          dash: "{{ 0.5 if hit > solid else 0 }}"
    horse: {extends: tick_box, if: may_mount, left: 152, text: "[icon:horse]"}
    kills: {left: 158.6, width: 9.4, height: 4.4, radius: 0.6, stroke: "#4d5a61", stroke_width: 0.2}
    ranks:
      right: 0
      width: 13.9
      gap: 0.35
      row:
        rank: {extends: tick_box, for: rank in ranks, text: "{{ rank.letter }}"}

army_card:
  defaults: {color: "{{ look.accent }}", emblem: "{{ look.emblem }}"}
  fill: white
  min_size: 8
  draw:
    studs: {extends: studs, with: {stud_count: 23, stud_color: "{{ color }}"}, left: 5.5, right: 5.5, top: 3, height: 2.2}
    brick: {left: 4, right: 4, top: 4.6, height: 13, radius: 0.8, fill: "{{ color }}"}
    emblem: {icon: "{{ emblem }}", left: 6, top: 6.4, width: 9.4, height: 9.4, color: white}
    title: {text: Army card, left: 17.5, width: 80, top: 4.6, height: 13, size: 18, bold: yes, color: white}
    blanks:
      left: 56
      right: 6
      top: 7
      height: 8.2
      gap: 1.5
      row:
        blank:
          for: label in ['Army', 'Side', 'Points']
          grow: "{{ 3 if loop.first else 1.3 }}"
          fill: white
          radius: 0.8
          padding: 0 1.5
          gap: 1
          row:
            label: {text: "{{ label }}", width: auto, size: 8, bold: yes}
            field: {field: "{{ label }}", size: 10}
    heads:
      left: 4
      right: 4
      top: 18.4
      height: 6
      fill: "{{ look.paper }}"
      size: 8.5
      bold: yes
      font: Fira Sans Condensed
      draw:
        unit: {text: Unit and label, left: 1, width: 39}
        stats:
          left: 40
          width: 32.5
          row:
            stat: {for: "symbol in ['sword', 'shield', 'range', 'steps', 'life']", icon: "{{ symbol }}", height: 3.8}
        hits: {text: Hits taken, left: 73.8, width: 70}
        horse: {text: Rides, left: 149.2, width: 10, align: center}
        kills: {text: Kills, left: 158.6, width: 9.4, align: center}
        rank: {text: Rank, right: 0, width: 13.9, align: center}
    lines:
      left: 4
      right: 4
      top: 24.4
      bottom: 13
      column:
        line: {extends: army_line, for: line in numbers(12)}
    key:
      left: 4
      right: 4
      bottom: 3
      height: 8.4
      size: 8
      leading: 1.15
      draw:
        icons: {valign: top, text: "[icon:sword] attack · [icon:shield] defense · [icon:range] range · [icon:steps] speed · [icon:life] life. A unit dies when its hits reach its life."}
        bonuses:
          valign: bottom
          text: >-
            [b]Horse:[/b] +{{ horse_life }} life, +{{ horse_speed }} speed.
            [b]{{ ranks.warrior }}:[/b] {{ ranks.warrior.kills }} kills, +{{ ranks.warrior.extra_life }} life.
            [b]{{ ranks.veteran }}:[/b] {{ ranks.veteran.kills }} kills, +{{ ranks.veteran.extra_life }} life.

filled_army_card:
  extends: army_card
  with: {color: "{{ side.color }}", emblem: "{{ side.emblem }}", roster: "{{ [units.commander] + (troops | list) }}"}
  change:
    title: {text: "{{ name }}"}
    blanks: {if: false}
    line:
      for: unit in roster
      with:
        line: "{{ loop.index }}"
        label: "{{ side.labels[(roster[:line] | where(id=unit.id) | length) - 1] }}"
        title: "{{ commander ~ ', ' ~ unit if loop.first else unit ~ '\u00a0' ~ label }}"
        solid: "{{ unit.life }}"
        boxes: "{{ unit.most_life }}"
        may_mount: "{{ unit.may_ride }}"
  draw:
    facts:
      text: "{{ side }} · {{ horses | counted('horse') ~ ' · ' if horses else '' }}[b]{{ points }} points[/b]"
      right: 7
      width: 80
      top: 4.6
      height: 13
      size: 12
      align: right
      color: white
    dashes: {text: Dashed boxes need a horse or a rank., right: 4, width: 60, bottom: 3, height: 8.4, valign: top, size: 8, align: right}
    provisional: {if: provisional, text: Provisional army list, right: 4, width: 60, bottom: 3, height: 8.4, valign: bottom, size: 8, italic: yes, align: right}
