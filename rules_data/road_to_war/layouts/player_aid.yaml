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
    name: {width: 23, text: "{{ label }}"}
    price: {width: 41, text: "{{ price }}", min_size: 8}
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
          - "[b]1. Ready.[/b] Turn your units face up, except Charged Cavalry. Clear your Charged and Newly built markers."
          - "[b]2. Use each piece[/b] once, in any order. A unit may [b]move[/b], then take [b]one action[/b]. Then flip a unit, or mark an engine Acted for this turn."
          - "[icon:sword] [b]Attack[/b] a target in range and in sight. An engine needs an adjacent foot unit."
          - "[icon:pickaxe] [b]Harvest[/b] (Worker) the square it is on."
          - "[icon:rubble] [b]Salvage[/b] (Worker) adjacent rubble, or an engine of your own."
          - "[icon:horseshoe] [b]Charge[/b] (Cavalry) up to {{ charge_distance }} more squares and attack. It misses your next turn."
          - "[b]3. Build[/b], at any point in your turn, all that you can pay for. Units go beside your Keep, walls and Gates in your home region, engines anywhere."
    victory:
      text: >-
        [b]To win,[/b] capture every rival Keep: breach it with an attack, then move a unit in.
        You also win if no rival has a unit on the map, and none can pay for one.
    chart:
      column:
        heading: {extends: aid_heading, text: "Attack chart: the lowest winning roll on {{ attack_dice }}"}
        targets:
          height: 11.5
          font: Fira Sans Condensed
          size: 8
          leading: 1
          align: center
          row:
            corner: {width: 22, text: "Target →\n\nAttacker ↓", align: left, bold: yes, padding: 0 0.6}
            target: &target
              for: target in units + engines
              draw:
                icon: {icon: "{{ target.icon }}", top: 0, height: 4.6, width: 8}
                name: {text: "{{ target | replace(' ', '\\n') }}", top: 5.2, valign: top, left: -0.6, right: -0.6}
            structure: {<<: *target, for: target in structures, width: 9}
        line:
          for: attacker in units + engines
          height: 4.9
          fill: "{{ look.paper if loop.index is odd else 'none' }}"
          align: center
          row:
            name: {width: 22, text: "{{ attacker }}", align: left, bold: yes, font: Fira Sans Condensed, padding: 0 0.6}
            roll:
              extends: roll
              for: target in units + engines
              with: &chance {chance: "{{ odds.attack(attacker=attacker, target=target) }}"}
            structure_roll: {extends: roll, for: target in structures, width: 9, with: *chance}
        notes:
          padding: 1 0
          size: 8
          text: >-
            [b]In parentheses:[/b] a unit attacks an engine only if it is abandoned, and Boiling Oil only
            from a wall. An engine attacks a unit only if no priority target is in range and sight.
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
