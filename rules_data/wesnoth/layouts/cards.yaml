# Cards

# `bonus` is added to every roll, so the back is the same card with the leader's.
unit_card:
  with:
    bonus: 0
    tone: "{{ faction.color }}"
    pale: "{{ faction.color | tint(0.8) }}"
  fill: "{{ look.accent }}"
  color: "{{ look.accent }}"
  font: Fira Sans Condensed
  size: 8
  leading: 1
  draw:
    header:
      inset: 3
      top: 3
      height: 7.5
      gap: 1.8
      color: white
      row:
        number:
          width: 6.6
          height: 6.6
          top: 0
          radius: 1.3
          fill: white
          color: "{{ look.accent }}"
          text: "{{ number }}"
          size: 14
          bold: yes
          align: center
        name: {text: "{{ name }}", top: 0, height: 6.6, font: Alegreya Sans, size: 17, min_size: 12, bold: yes}
        emblem: {icon: "{{ faction.emblem }}", top: 0.3, width: 6, height: 6}
    panel:
      inset: 3
      top: 11
      bottom: 7
      radius: 1.5
      clip: yes
      fill: "{{ look.paper }}"
      draw:
        portrait:
          left: 0
          top: 0
          width: 30
          height: 23
          fill: "{{ tone }}"
          draw:
            picture: {icon: "{{ icon }}", top: 1.5, width: 18, height: 18, color: "{{ look.paper }}"}
            waves:
              left: -0.2
              right: -0.2
              bottom: -0.2
              height: 2.3
              fill: "{{ look.paper }}"
              path: M0,100V0Q10,130 20,0Q30,130 40,0Q50,130 60,0Q70,130 80,0Q90,130 100,0V100Z
        stats:
          left: 32
          right: 2
          top: 1
          height: 21.5
          column:
            cost: {extends: card_line, with: {label: "[icon:gold] Cost", value: "{{ cost }}"}}
            health: {extends: card_line, with: {label: "[icon:heart] Health", value: "{{ health }}"}}
            move: {extends: card_line, with: {label: "[icon:shoe-print] Move", value: "{{ move }}"}}
            defense:
              extends: card_line
              with: {label: "[icon:shield] Defense", value: "{{ (defense + bonus) | signed }}"}
        attacks: {extends: attack_lines, left: 2, right: 2, top: 23.6, height: 14}
        chances: {extends: chances, left: 2, right: 2, top: 39.2, bottom: 1.2}
    footer:
      inset: 3
      top: 81.6
      color: "{{ look.paper }}"
      row:
        faction: {text: "{{ faction }}", bold: yes}
        source: {text: "{{ 'Provisional numbers' if provisional else 'The author’s numbers' }}", align: right}

leader_card:
  extends: unit_card
  with: {bonus: "{{ leader_bonus }}", tone: "#9a6f10", pale: "#f0d894"}
  change:
    number: {text: "{{ leader_number }}", fill: "#f0c75a"}
    emblem: {icon: crown, color: "#f0c75a"}
    cost: {with: {value: Free}}
    faction: {text: "Leader: {{ leader_bonus | signed }} included", color: "#f0c75a"}

card_line:
  grow: 1
  draw:
    label: {text: "{{ label }}", size: 9}
    value: {text: "{{ value }}", size: 12, bold: yes, align: right}

attack_lines:
  column:
    heads:
      height: 3.6
      align: center
      row:
        weapon: {text: Weapon, align: left}
        strikes: {text: Strikes, width: 9}
        attack: {text: Attack, width: 10}
        damage: {text: Damage, width: 10.5}
    unarmed:
      if: len(weapons) == 1
      height: 5.2
      draw:
        rule: &rule {shape: line, top: 0, height: 0, stroke: "{{ look.accent }}", stroke_width: 0.15}
        words: {text: Cannot answer a ranged attack}
    line:
      for: weapon in weapons
      height: 5.2
      size: 11
      bold: yes
      draw:
        rule: *rule
        cells:
          align: center
          row:
            weapon: {text: "[icon:{{ weapon.kind }}] {{ weapon }}", size: 9, min_size: 8, align: left}
            strikes: {text: "{{ weapon.code }}", width: 9}
            attack: {text: "{{ (weapon.attack + bonus) | signed }}", width: 10}
            damage: {text: "{{ (weapon.damage + bonus) | signed }}", width: 10.5}

# One line for each terrain modifier, with a bar as long as the chance.
chances:
  column:
    title:
      height: 7.2
      radius: 0.6
      padding: 0.4 1
      fill: "{{ tone }}"
      color: white
      column:
        words: {text: "Chance to hit a foe with Defense {{ usual_defense | signed }}", bold: yes, grow: 1}
        heads:
          grow: 1
          gap: 0.8
          row:
            ground: {text: Foe’s terrain, width: 30.5}
            kind: {for: weapon in weapons, text: "[icon:{{ weapon.kind }}] {{ weapon.code }}", bold: yes, align: center}
    ground:
      for: modifier, grounds in terrain | groupby('defense')
      grow: 1
      gap: 0.8
      row:
        names: {text: "{{ grounds | join(', ') }}", width: 31.5}
        chance:
          for: weapon in weapons
          with: {chance: "{{ odds.strike(weapon.attack + bonus - usual_defense - modifier).hit }}"}
          height: 3.4
          fill: white
          draw:
            bar: {left: 0, width: "{{ round(chance * 100) }}%", fill: "{{ pale }}"}
            figure: {text: "{{ chance | percent }}", bold: yes, align: center}

reference_card:
  fill: "{{ look.accent }}"
  color: "{{ look.accent }}"
  draw:
    header:
      inset: 3
      top: 3
      height: 6.6
      gap: 1.8
      color: white
      row:
        emblem: {icon: "{{ icon }}", width: 6.6}
        name: {text: "{{ name }}", font: Alegreya Sans, size: 17, bold: yes, leading: 1}
    panel:
      inset: 3
      top: 11
      radius: 1.5
      padding: 2 2.5
      fill: "{{ look.paper }}"
      column:
        steps: {if: steps, text: "{{ steps | replace('\\n', '\\n\\n') }}", grow: 1, size: 9.5, min_size: 8, leading: 1.1}
        note: {if: not steps, text: Add to a unit’s defense rolls., height: 4, size: 8, italic: yes}
        ground:
          for: ground in terrain
          if: not steps
          grow: 1
          gap: 2.5
          row:
            swatch: {terrain: "{{ ground }}", width: 6.6, height: 6.6}
            words: {text: "{{ ground }}{{ ' [i](provisional)[/i]' if ground.provisional else '' }}"}
            modifier: {text: "{{ ground.defense | signed }}", width: 7, size: 12, bold: yes, align: right}
