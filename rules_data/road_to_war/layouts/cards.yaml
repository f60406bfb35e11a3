# Cards.

# The rulebook's attack chart writes a roll in the same way.
roll:
  text: "{{ 'no' if not chance.allowed else '(' ~ chance.needs_text ~ ')' if chance.condition else chance.needs_text }}"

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
              left: 12.5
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
                  for: group in ((units + engines) | batch(5) if kind == 'structure' else (units + engines + structures) | batch(7))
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
                        roll: {extends: roll, right: 0, width: 7, align: center, bold: yes}
            notes:
              if: kind != 'structure'
              height: 3.6
              padding: 0 1
              italic: yes
              with:
                condition: "{{ odds.attack(row, 'worker' if kind == 'engine' else 'catapult').condition }}"
                oil: "{{ '; Oil only from a wall' if odds.attack(row, 'boiling_oil').condition else '' }}"
              text: "( ) only {{ condition }}{{ oil }}"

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
