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
    label: {text: Salvage, right: 1.2, width: 7.2, top: 4.4, height: 2.4, size: 6, bold: no, align: right}
    salvage:
      right: 1.2
      width: 7.2
      top: 7
      bottom: 1.2
      size: 8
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

owner:
  extends: named_counter
  draw:
    emblem: {icon: "{{ emblem }}", top: 4.2, width: 10, height: 10}

harvested:
  extends: named_counter
  change:
    name: {text: Harvested}
  draw:
    cross: {icon: close-thick, top: 3.4, width: 8.6, height: 8.6}
    emblem: {icon: "{{ emblem }}", bottom: 1.2, width: 3.7, height: 3.7}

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

# Cards.

roll:
  text: "{{ chance.needs ~ '+' ~ chance.mark if chance.allowed else '–' }}"

reference_card:
  fill: "#2b2420"
  draw:
    face:
      inset: 2.6
      radius: 2
      fill: "#fffdf8"
      padding: 1.4 2
      size: 8
      gap: 1
      column:
        head:
          height: 9.6
          draw:
            title:
              text: "{{ name }}"
              top: 0
              height: 6
              font: "{{ look.heading_font }}"
              size: 17
              min_size: 12
              bold: yes
              color: "{{ look.accent }}"
            kind:
              text: "{{ {'foot': 'Foot unit', 'mounted': 'Mounted', 'engine': 'Engine', 'structure': 'Structure'}[kind] }}"
              bottom: 0
              height: 3.4
              italic: yes
            cost:
              text: "{{ 'Cannot be built' if cost is blank else '[b]' ~ cost ~ '[/b]' }}"
              bottom: 0
              height: 3.4
              left: 14
              align: right
        figure:
          if: kind != 'structure'
          height: 16
          grow: 1
          gap: 1.2
          row:
            picture: card_picture
            stats:
              width: 27
              gap: 0.5
              column:
                stat:
                  extends: card_stat
                  for: stat in stats
                  with: {label: "{{ stat.label }}", symbol: "{{ stat.icon }}", number: "{{ stat.value }}"}
        wide_picture: {extends: card_picture, if: kind == 'structure'}
        structure_stats:
          if: kind == 'structure'
          height: 6
          gap: 1
          row:
            defense: {extends: card_stat, height: 6, with: {label: Defense, symbol: shield, number: "{{ defense }}"}}
            size: {extends: card_stat, height: 6, with: {label: Squares, symbol: grid, number: "{{ height }}×{{ width }}"}}
        ability:
          leading: 1.12
          text: >-
            {{ ability }}
            {% if kind == 'engine' %}[b]Priority:[/b] {{ 'any structure' if priority | length == structures | length else priority | listed('or') }}.{% endif %}
            {% if kind in ['engine', 'structure'] and salvage %} [b]Salvage:[/b] {{ salvage }}.{% endif %}
        rolls:
          font: Fira Sans Condensed
          column:
            heading:
              text: "{{ 'Roll needed against it, on' if kind == 'structure' else 'Roll needed on' }} {{ attack_dice }}"
              height: 3.8
              padding: 0 1
              fill: "#2b2420"
              color: white
              bold: yes
            lists:
              gap: 1.5
              row:
                list:
                  for: group in ([units, engines] if kind == 'structure' else (units + engines + structures) | batch(7))
                  column:
                    line:
                      for: other in group
                      with:
                        chance: "{{ odds.attack(attacker=other, target=row) if kind == 'structure' else odds.attack(attacker=row, target=other) }}"
                      height: 3.15
                      padding: 0 1
                      leading: 1
                      fill: "{{ look.paper if loop.index is even else 'none' }}"
                      draw:
                        name: {text: "{{ other }}"}
                        roll: {extends: roll, left: 18.4, bold: yes}
            notes:
              if: kind != 'structure'
              height: 3.6
              padding: 0 1
              gap: 2.5
              italic: yes
              with: {marks: "{{ odds.attack.matchups | where(attacker=row) | map(attribute='mark') }}"}
              row:
                note: {for: note in odds.attack.notes, if: note.mark in marks, text: "{{ note }}", width: auto}

card_picture: {fill: "{{ look.accent }}", radius: 1.4, padding: 1.4, icon: "{{ icon }}", color: "#fffdf8", grow: 1}

card_stat:
  grow: 1
  height: 3.6
  fill: "{{ look.paper }}"
  radius: 0.8
  padding: 0 1.2
  draw:
    label: {text: "[icon:{{ symbol }}] {{ label }}"}
    number: {text: "{{ number }}", align: right, bold: yes, size: 10, leading: 1}

card_back:
  fill: "#2b2420"
  align: center
  color: "{{ look.accent }}"
  draw:
    face: {inset: 2.6, radius: 2, fill: "{{ look.paper }}"}
    rule: {inset: 4.6, radius: 1, stroke: "{{ look.accent }}", stroke_width: 0.4}
    game: {text: "{{ game.title }}", top: 11, height: 9, inset: 6, font: "{{ look.heading_font }}", bold: yes, size: 20, min_size: 9}
    picture: {icon: "{{ icon }}", top: 26, width: 38, height: 36}
    name: {text: "{{ name }}", bottom: 12, height: 7, inset: 6, size: 12, bold: yes, color: "{{ look.ink }}"}

# The player aid.

aid_heading:
  height: 7
  font: "{{ look.heading_font }}"
  size: 14
  bold: yes
  color: "{{ look.accent }}"

price_line:
  height: 4.9
  padding: 0 0.6
  row:
    name: {width: 24, text: "{{ label }}"}
    price: {width: 36, text: "{{ price }}", min_size: 8}
    number: {for: number in numbers, text: "{{ number or '–' }}", align: center}

player_aid:
  padding: 4
  gap: 2.5
  column:
    banner:
      height: 17
      radius: 2
      fill: "{{ color }}"
      color: "{{ color | ink_on }}"
      padding: 2 4
      font: "{{ look.heading_font }}"
      bold: yes
      draw:
        emblem: {icon: "{{ emblem }}", left: 0, width: 13}
        name: {text: "{{ faction }}", left: 17, size: 28}
        game: {text: "{{ game.title }}", align: right, size: 16}
    middle:
      gap: 6
      row:
        turn:
          width: 70
          gap: 1.1
          column:
            heading: {extends: aid_heading, text: Your turn}
            steps:
              for: step in steps
              text: "{{ step }}"
        prices:
          column:
            heading: {extends: aid_heading, text: Prices and stats}
            head:
              extends: price_line
              bold: yes
              with: {label: "", price: Cost, numbers: [Move, Range, Attack, Def.]}
              size: 8
            line:
              extends: price_line
              for: item in units + engines + structures
              fill: "{{ look.paper if loop.index is odd else 'none' }}"
              with:
                label: "[b]{{ item }}[/b]"
                price: "{{ '–' if item.cost is blank else item.cost }}"
                numbers: ["{{ item.move }}", "{{ item.range }}", "{{ item.attack }}", "{{ item.defense }}"]
      with:
        steps:
          - "[b]1. Ready.[/b] Turn your units face up and clear your Newly built markers."
          - "[b]2. Command.[/b] Take each unit in any order. It may [b]move[/b], then take [b]one action[/b]:"
          - "[icon:sword] [b]Attack[/b] a target in range and in sight. An engine needs an adjacent foot unit."
          - "[icon:pickaxe] [b]Harvest[/b] (Worker) the square it is on."
          - "[icon:rubble] [b]Salvage[/b] (Worker) adjacent rubble."
          - "[icon:horseshoe] [b]Charge[/b] (Cavalry) up to {{ charge_distance }} more squares and attack. It misses your next turn."
          - "[b]3. Build[/b], at any point in your turn, all that you can pay for. Units go beside your Keep, walls and gates in your home region, engines anywhere."
          - "[b]To win,[/b] breach each rival Keep with an attack, then move a unit in."
    chart:
      column:
        heading: {extends: aid_heading, text: "Attack chart: the roll needed on {{ attack_dice }}"}
        targets:
          height: 11.5
          font: Fira Sans Condensed
          size: 8
          leading: 1
          align: center
          row:
            corner: {width: 22, text: "Attacker ↓\nTarget →", align: left, italic: yes}
            target:
              for: target in units + engines + structures
              draw:
                icon: {icon: "{{ target.icon }}", top: 0, height: 4.6, width: 8}
                name: {text: "{{ target | replace(' ', '\\n') }}", top: 5.2, valign: top, left: -0.6, right: -0.6}
        line:
          for: attacker in units + engines
          height: 4.9
          fill: "{{ look.paper if loop.index is odd else 'none' }}"
          align: center
          row:
            name: {width: 22, text: "{{ attacker }}", align: left, bold: yes, font: Fira Sans Condensed, padding: 0 0.6}
            roll:
              extends: roll
              for: target in units + engines + structures
              with: {chance: "{{ odds.attack(attacker=attacker, target=target) }}"}
        notes:
          padding: 1 0
          size: 8
          text: "– not allowed; {{ odds.attack.notes | join('; ') }}"
    stockpile:
      grow: 1
      column:
        heading: {extends: aid_heading, text: Harvest and stockpile}
        bins:
          grow: 1
          gap: 3
          row:
            bin:
              for: resource in resources
              radius: 2
              fill: "{{ resource.color | tint(0.6) }}"
              stroke: "{{ resource.color | shade(0.35) }}"
              padding: 2.5
              draw:
                watermark: {icon: "{{ resource.icon }}", top: 15, bottom: 3, color: "{{ resource.color | shade(0.08) }}"}
                name: {text: "{{ resource }}", top: 0, height: 5, size: 12, bold: yes}
                yield:
                  top: 5.4
                  valign: top
                  text: "A {{ resource.source | lower }} gives [b]{{ resource.harvest }}[/b], or [b]{{ resource.critical }}[/b] on a {{ critical_roll }}."
