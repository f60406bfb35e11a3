# The gold and health sheet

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
