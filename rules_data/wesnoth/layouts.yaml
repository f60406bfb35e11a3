# The faces of the pieces, in mm. The look is a sea chart: dark ink, parchment, and gold for leaders.

# ---- Counters

unit_counter:
  with: {ink: "{{ banner.color | ink_on }}"}
  fill: "{{ banner.color }}"
  color: "{{ ink }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  leading: 1
  size: 8
  draw:
    band: {if: false, inset: 0.9, top: 0.9, height: 3.1, radius: 0.6, fill: "#f0c75a"}
    name: {text: "{{ name }}", inset: 1.2, height: 2.6, top: 1.2, size: 6}
    picture: {icon: "{{ icon }}", left: 1.2, top: 4.2, width: 7.9, height: 7.6}
    move: {text: "{{ move }}[icon:shoe-print]", right: 1.2, top: 4.6, width: 6.4, height: 3, align: right}
    defense: {text: "{{ defense }}[icon:shield]", right: 1.2, top: 8.2, width: 6.4, height: 3, align: right}
    tag:
      left: 1.2
      bottom: 1.2
      width: 7.9
      height: 2.9
      radius: 0.6
      fill: "{{ ink }}"
      color: "{{ ink | ink_on }}"
      text: "{{ number }}{{ letter }}"
    emblem: {icon: "{{ banner.emblem }}", right: 1.2, bottom: 1.2, width: 2.9, height: 2.9}

done_counter:
  extends: unit_counter
  with: {ink: "#2b2b2b"}
  fill: "{{ banner.color | tint(0.72) }}"
  change:
    move: {text: Done, size: 7}

leader_counter:
  extends: unit_counter
  change: &crowned
    band: {if: true}
    name: {color: black}
    defense: {text: "{{ (defense + leader_bonus) | signed }}[icon:shield]"}
    tag: {text: "[icon:crown] {{ mark }}", fill: "#f0c75a", color: black}

done_leader:
  extends: done_counter
  change: *crowned

# ---- Tiles

ground_tile:
  fill: "{{ banner.color }}"
  font: Fira Sans Condensed
  bold: yes
  leading: 1
  color: "{{ look.accent }}"
  draw:
    panel:
      inset: 1.4
      radius: 0.8
      fill: "{{ look.paper }}"
      draw:
        picture: {icon: "{{ ground.icon }}", top: 0.8, width: 11, height: 11}
        emblem: {icon: "{{ banner.emblem }}", left: 0.5, top: 0.5, width: 2.8, height: 2.8}
        name: {text: "{{ ground }} {{ ground.defense }}", bottom: 0.5, height: 3.2, size: 8, align: center}

flag:
  extends: ground_tile
  change:
    picture:
      icon: pennant
      draw:
        device: {icon: "{{ banner.emblem }}", left: 2.7, top: 2.1, width: 4.2, height: 4.2, color: "{{ look.paper }}"}
    emblem: {if: false}

# ---- Cards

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
      height: 4.4
      radius: 0.6
      padding: 0 1
      gap: 0.8
      fill: "{{ tone }}"
      color: white
      bold: yes
      row:
        words: {text: "To hit Defense {{ usual_defense | signed }} on", width: 30.5}
        kind: {for: weapon in weapons, text: "[icon:{{ weapon.kind }}] {{ weapon.code }}", align: center}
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

# ---- The gold and health sheet

record_sheet:
  with:
    rule: "{{ look.accent | tint(0.5) }}"
    troops: "{{ units | where(faction=banner.faction) }}"
  color: "{{ look.accent }}"
  padding: 4
  gap: 2.5
  column:
    header:
      height: 16
      radius: 2
      padding: 2.5 4
      gap: 4
      fill: "{{ banner.color }}"
      color: "{{ banner.color | ink_on }}"
      row:
        emblem: {icon: "{{ banner.emblem }}", width: 11}
        title: {text: "{{ banner.faction }} of the {{ banner }}", font: Alegreya Sans, size: 24, bold: yes, leading: 1}
        game: {text: "{{ game.title }}: gold and health", width: 55, size: 10, align: right}
    blanks:
      height: 10
      gap: 3
      row:
        blank: {extends: write_in, for: "label in ['Player', 'Date', 'Starting gold']", with: {field: "{{ label }}"}}
    health_title:
      extends: sheet_title
      with:
        title: "[icon:heart] Health"
        hint: Write what a counter has left. Erase it when the unit dies, and the counter may be recruited again.
    leader:
      height: 14
      gap: 2
      row:
        who:
          extends: roster_entry
          with:
            number: "{{ leader_number }}"
            icon: crown
            name: Leader
            facts: "{{ leader_bonus | signed }} on every roll"
          fill: "#f7e3a8"
        blank:
          extends: write_in
          for: label in ['Unit', 'Full Health', 'Health left']
          with: {field: "Leader: {{ label }}"}
    troop:
      for: unit in troops
      height: 14
      gap: 2
      row:
        who:
          extends: roster_entry
          with:
            number: "{{ unit.number }}"
            icon: "{{ unit.icon }}"
            name: "{{ unit }}{{ ' †' if unit.provisional else '' }}"
            facts: "Cost {{ unit.cost }} · Health [b]{{ unit.health }}[/b]"
        blank:
          extends: write_in
          for: letter in counter_letters
          with: {label: "{{ unit.number }}{{ letter }}", field: "Health of {{ label }}"}
    gold_title:
      extends: sheet_title
      with:
        title: "[icon:gold] Gold"
        hint: Each turn, add your income to what was left, and take off what you spend.
    ledger:
      for: before in [0, 12]
      grow: 1
      row:
        labels:
          width: 24
          column:
            label:
              for: label in ['Turn', '+ Villages', '− Recruits', '= Gold left']
              text: "{{ label }}"
              height: 25%
              bold: yes
        turn:
          for: turn in numbers(before + 1, before + 12)
          column:
            head: {text: "{{ turn }}", height: 25%, bold: yes, align: center, fill: "{{ look.paper }}", stroke: "{{ rule }}"}
            box:
              for: entry in ['Villages', 'Recruits', 'Gold left']
              height: 25%
              stroke: "{{ rule }}"
              field: "{{ entry }}, turn {{ turn }}"
              size: 11
    note: {text: "† Provisional numbers.", size: 8, italic: yes, align: right}

sheet_title:
  height: 8
  row:
    title: {text: "{{ title }}", width: 28, font: Alegreya Sans, size: 16, bold: yes, valign: bottom, leading: 1}
    hint: {text: "{{ hint }}", size: 9, valign: bottom, leading: 1.4}

roster_entry:
  width: 60
  radius: 1.5
  padding: 1.5 2
  gap: 2
  fill: "{{ look.paper }}"
  row:
    number: {text: "{{ number }}", width: 4.5, size: 18, bold: yes, align: center}
    picture: {icon: "{{ icon }}", width: 11}
    words: {text: "[b]{{ name }}[/b]\n{{ facts }}", size: 10, min_size: 8}

write_in:
  radius: 1.5
  padding: 1 1.5
  gap: 1.5
  stroke: "{{ rule }}"
  row:
    label: {text: "{{ label }}", width: auto, size: 9, bold: yes, valign: top}
    entry: {field: "{{ field }}", size: 12}
