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
