# Shared parts

# A unit's picture, in a box 4 wide by 5 high. `color` is its tunic's.
figure:
  draw:
    rider:
      with: {share: "{{ '78%' if rides == 'always' else '100%' }}"}
      left: 0
      top: 0
      width: "{{ share }}"
      height: "{{ share }}"
      draw:
        behind: {for: item in gear, if: item.behind, image: "art/{{ item.id }}.svg"}
        tunic: {icon: tunic, color: "{{ color }}"}
        body: {image: art/body.svg}
        gear: {for: item in gear, if: not item.behind, image: "art/{{ item.id }}.svg"}
        hand: {image: art/hand.svg}
    horse: {if: rides == 'always', image: art/horse.svg, bottom: 0, height: 60%}

# A line of studs, seen from the side.
studs:
  height: 1.6
  gap: 3
  row:
    stud: {for: stud in numbers(stud_count), radius: 0.5, fill: "{{ stud_color }}"}

# Cards

brick_card:
  with: {gold: "#f7c531", sky: "#d3ebf0", muted: "#4d5a61"}
  fill: "{{ look.accent }}"
  min_size: 8
  draw:
    studs: {extends: studs, with: {stud_count: 7, stud_color: "{{ gold }}"}, left: 4.6, right: 4.6, top: 3, height: 2.2}
    brick: {inset: 3, top: 4.5, height: 9.5, radius: 0.8, fill: "{{ gold }}"}
    title: {text: "{{ name }}", left: 5, right: 5, top: 4.5, height: 9.5, size: 14, bold: yes, leading: 1, color: "{{ look.accent }}"}
    panel: {inset: 3, top: 14.6, radius: 0.8, fill: "{{ look.paper }}"}

stat_line:
  for: stat in stats
  grow: 1
  radius: 0.8
  padding: 0 1.2
  gap: 1
  fill: white
  stroke: "#d9cfae"
  stroke_width: 0.15
  row:
    icon: {icon: "{{ stat.icon }}", width: 4, color: "{{ look.accent }}"}
    label: {text: "{{ stat.label }}", size: 8.5, font: Fira Sans Condensed}
    value: {text: "{{ stat.value }}", width: 5.6, size: 13, leading: 1, bold: yes, align: right}

unit_card:
  extends: brick_card
  change:
    title: {right: 17}
  draw:
    price:
      right: 4
      top: 5.4
      width: 12
      height: 7.7
      radius: 0.8
      fill: "{{ look.accent }}"
      color: white
      align: center
      valign: middle
      leading: 0.95
      column:
        points: {text: "{{ points or 'Free' }}", size: 11.5, bold: yes}
        word: {if: points, text: points, size: 8}
    scene:
      left: 4.2
      top: 15.8
      width: 29
      height: 35
      radius: 0.8
      fill: "{{ sky }}"
      draw:
        ground: {bottom: 0, height: 2.4, fill: "#5aa354"}
        figure: {extends: figure, with: {color: "{{ sides.red.color }}"}, width: 25.6, height: 32, bottom: 1.7}
    stats: {left: 34.2, right: 4.2, top: 15.8, height: 35, gap: 0.7, column: {stat: stat_line}}
    words:
      inset: 4.8
      top: 52
      bottom: 11.6
      gap: 1
      size: 9.5
      leading: 1.12
      valign: middle
      column:
        ability: {for: ability in unit.abilities, text: "[b]{{ ability }}.[/b] {{ ability.text }}"}
        shoots: {if: shoots, text: "[b]Shoots[/b] from {{ minimum_range }} to {{ range }} steps, but not after moving."}
        limit: {if: id == 'officer', text: "[b]At most {{ officers_per_army }}[/b] in an army."}
        advice: {if: advice, text: "{{ advice }}", italic: yes, color: "{{ muted }}"}
    riding:
      inset: 4.2
      top: 77.6
      radius: 0.8
      fill: "{{ sky }}"
      size: 8.5
      align: center
      font: Fira Sans Condensed
      draw:
        may: {if: may_ride, text: "[icon:horse] On a horse: [b]life {{ life + horse_life }}, speed {{ speed + horse_speed }}[/b]"}
        never: {if: rides == 'never', text: "[icon:cancel] Never rides"}
        always: {if: rides == 'always', text: "[icon:horse] Always rides: horse included above"}

odds_card:
  extends: brick_card
  draw:
    table:
      inset: 4.8
      top: 15.6
      bottom: 4
      size: 8
      leading: 1.1
      font: Fira Sans Condensed
      column:
        heading:
          height: 5
          bold: yes
          draw:
            target: {text: Average hits per attack}
            deals: {text: Deals, right: 8.4, width: 10, align: right}
            takes: {text: Takes, align: right}
        line:
          for: target in units
          with: {mean: "{{ odds.attack(unit, target).mean | round(1) }}"}
          grow: 1
          gap: 1
          row:
            target: {text: "{{ target }}", width: 29.5}
            track: {height: 2.8, fill: "#eadfbc", draw: {bar: {if: mean, left: 0, width: "{{ min(100, mean * 25) }}%", fill: "{{ look.accent }}"}}}
            mean: {text: "{{ mean }}", width: 4.5, bold: yes, align: right}
            taken: {text: "{{ odds.attack(target, unit).mean | round(1) }}", width: 7.4, align: right}
        gear: {text: "[b]Gear:[/b] {{ gear | join(', ') }}", height: 8}

siege_card:
  extends: brick_card
  draw:
    body:
      inset: 4.2
      top: 15.8
      gap: 1
      column:
        scene:
          height: 22
          grow: 1
          radius: 0.8
          fill: "{{ sky }}"
          draw:
            ground: {bottom: 0, height: 2.4, fill: "#5aa354"}
            art: {image: "art/{{ id }}.svg", inset: 1.8}
        stats: {gap: 0.7, wrap: 2, row: {stat: {extends: stat_line, height: 7, leading: 0.95}}}
        text: {text: "{{ text }}", padding: 0.6, size: 9.5, leading: 1.14}

reference_card:
  extends: brick_card
  change:
    title: {left: 13.5}
  draw:
    icon: {icon: "{{ icon }}", left: 4.8, top: 5.8, width: 7, height: 7, color: "{{ look.accent }}"}
    paragraphs:
      inset: 4.2
      top: 15.8
      gap: 0.8
      size: 10
      leading: 1.14
      column:
        paragraph: {for: line in text.split('\n'), text: "{{ line }}", grow: 1, padding: 0.6 1.4, radius: 0.8, fill: white}

price_card:
  extends: brick_card
  change:
    title: {text: "An army: {{ army_points }} points"}
  draw:
    prices:
      inset: 5
      top: 16
      bottom: 4.4
      size: 9
      column:
        unit:
          for: unit in units
          grow: 1
          draw:
            name: {text: "{{ unit }}"}
            points: {text: "{{ unit.points or 'Free' }}", bold: yes, align: right}
            line: {shape: line, bottom: 0, height: 0, stroke: "#d9cfae", stroke_width: 0.15}
        horse:
          grow: 1
          draw:
            name: {text: "Horse [i](provisional)[/i]"}
            points: {text: "{{ horse_points }}", bold: yes, align: right}
        limit: {text: "One Commander; at most {{ officers_per_army | in_words }} Officer.", size: 8, italic: yes, grow: 1}

baseplate_back:
  fill: "{{ look.accent }}"
  draw:
    plate:
      width: 53.5
      height: 77.5
      gap: 2.5
      wrap: 7
      row:
        stud: {for: stud in numbers(70), height: 5.5, shape: round, fill: "#1f5868"}
    tile:
      width: 39
      height: 47
      radius: 1.2
      padding: 4 2
      gap: 2
      fill: "#f7c531"
      color: "{{ look.accent }}"
      column:
        emblem: {icon: "{{ look.emblem }}", grow: 1}
        title: {text: "{{ game.title }}", size: 17, min_size: 10, bold: yes, leading: 1, align: center}

# Army cards

# Marked in pencil during a battle. Only the names on a blank card can be typed in.
tick_box:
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

# Rulers, markers and labels

# Step 0 is the cut at the left end, and each step ends at the line to the right of its number.
ruler:
  fill: "{{ scale.color }}"
  font: Fira Sans Condensed
  draw:
    steps:
      top: 0
      height: 9
      row:
        step:
          for: count in numbers(first, last)
          draw:
            stud: {shape: "{{ scale.shape }}", width: 5.4, height: 5.4, radius: 0.8, fill: white, text: "{{ count }}", size: 9, bold: yes, align: center}
            tick: {if: not loop.last, right: -0.125, width: 0.25, fill: black}
    mark:
      for: mark in ruler_marks
      if: first <= mark.step <= last
      with: {low: "{{ loop.index is even }}"}
      right: "{{ (last - mark.step) * scale.step or 0.6 }}"
      top: 9
      width: 15
      height: "{{ 7.2 if low else 3.6 }}"
      draw:
        tick: {if: mark.step < last, right: -0.125, width: 0.25, fill: black}
        name: {text: "{{ mark }}", right: 0.7, bottom: 0, height: 3.2, size: 6.2, bold: yes, align: right}
    name:
      text: "[b]{{ scale }}[/b] · 1 step = {{ scale.step }} mm"
      right: 14
      width: 38
      bottom: 1.6
      height: 4
      size: 8
      align: right

marker:
  fill: "{{ color }}"
  color: "{{ color | ink_on }}"
  draw:
    icon: {icon: "{{ icon }}", top: 1.8, width: 9, height: 9}
    name: {text: "{{ name }}", inset: 1.2, top: 11.4, size: 7, min_size: 6, bold: yes, align: center, font: Fira Sans Condensed}

side_marker:
  extends: marker
  change:
    icon: {left: 1.6, top: 2.4, width: 8.4, height: 8.4}
    name: {text: "{{ title }}"}
  draw:
    emblem: {icon: "{{ emblem }}", right: 1.3, top: 1.4, width: 4.2, height: 4.2}

label:
  fill: "{{ color }}"
  draw:
    label: {text: "{{ label }}", inset: 1.2, size: 12, min_size: 8, leading: 1, bold: yes, align: center, color: white, font: Fira Sans Condensed}
    # Tells 6 from 9, and b from q.
    foot: {bottom: 1.2, width: 3, height: 0.25, fill: white}

# Standees

troop_standee:
  fill: "{{ color }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  leading: 0.95
  color: white
  draw:
    window: {inset: 1.2, bottom: 6.4, radius: 1, fill: white}
    figure: {extends: figure, top: 2, width: 20.2, height: 25.25}
    emblem: {icon: "{{ emblem }}", left: 1.2, bottom: 1.6, width: 3.6, height: 3.6}
    name: {text: "{{ unit }}", left: 5, right: 1.2, bottom: 1.2, height: 4.8, size: 7.5, min_size: 6}
    label: {if: label, text: "{{ label }}", right: 1.1, top: 1.1, width: 5, height: 4.6, radius: 0.8, fill: "{{ color }}", size: 10}

scenery_standee:
  fill: "#5d6b52"
  draw:
    window: {inset: 1.2, bottom: 5.2, radius: 1, fill: white}
    art: {image: "art/{{ id }}.svg", inset: 2, bottom: 5.6}
    name: {text: "{{ name }}", bottom: 1.2, height: 3.6, size: 8, bold: yes, align: center, color: white, font: Fira Sans Condensed}
