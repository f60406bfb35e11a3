# Parts of sheets. Every field is labeled with its `record`, so that it can be found in a PDF viewer.

page:
  padding: 3
  gap: 3
  min_size: 8
  column:
    banner:
      height: 14
      color: "{{ look.accent }}"
      draw:
        arms: {extends: shield, left: 0, top: 0, width: 10.4, height: 12, draw: {charge: {icon: "{{ sign }}", top: 1.4, height: 7.4, color: "#ecc964"}}}
        title: {text: "{{ title }}", left: 13.5, top: 0, height: 12, font: &display "{{ look.heading_font }}", size: 24, bold: yes}
        game: {text: "{{ game.title }}", top: 0, height: 12, font: *display, size: 14, bold: yes, align: right, color: "#8a5f0e"}
        rule: {shape: line, bottom: 0, height: 0, stroke: &gold "#b8923a", stroke_width: 0.6}

heading: {size: 12, bold: yes, color: "{{ look.accent }}"}
hint: {size: 8.5, color: &faint "#5d5a52"}

# A box to write in, under its `label`.
box:
  stroke: &rule "#8c93b0"
  radius: 1
  fill: white
  draw:
    label: {text: "{{ label }}", left: 1.1, right: 0.2, top: 0.3, height: 3.6, size: 8, font: Fira Sans Condensed, align: left, color: "{{ look.accent }}"}
    entry: {field: "{{ record }} {{ label }}", inset: 0.8, top: 3.6, size: 11}

notes: {extends: box, grow: 1, height: 11, change: {entry: {field_kind: lines, size: 9}}}

# A line of boxes, one for each of the `labels`.
boxes: {height: 11, gap: 1.2, row: {box: {extends: box, for: label in labels}}}

ticks:
  height: 4.4
  gap: 3
  row:
    choice:
      for: label in choices
      width: auto
      gap: 1
      row:
        tick: {width: 3.8, height: 3.8, radius: 0.6, stroke: *rule, fill: white, field: "{{ record }} {{ label }}", field_kind: tick}
        label: {text: "{{ label }}", width: auto, size: 8.5}

# A table to fill in. `heads` gives each column's share of the width, and `lines` names its rows.
ledger:
  column:
    head:
      height: 5.6
      fill: "{{ look.accent }}"
      color: white
      size: 8.5
      bold: yes
      align: center
      row:
        corner: {text: "{{ record }}", width: "{{ margin }}"}
        head: {for: "head, share in heads", text: "{{ head }}", width: 0, grow: "{{ share }}"}
    line:
      for: line in lines
      height: "{{ line_height }}"
      row:
        name: {text: "{{ line }}", width: "{{ margin }}", align: center, size: 9, bold: yes, fill: "{{ look.paper }}", stroke: *rule}
        cell: {for: "head, share in heads", width: 0, grow: "{{ share }}", stroke: *rule, size: 10, field: "{{ record }} {{ line }} {{ head }}"}

panel: {grow: 1, fill: "{{ look.paper }}", radius: 1.5, padding: 2, gap: 1.4}

# ---- Sheets

realm_sheet:
  extends: page
  with: {title: Realm, sign: crown, record: Realm}
  column:
    names: {extends: boxes, with: {labels: [Name, Player, Ruler, Capital]}}
    choices: {extends: boxes, with: {labels: [Starting option, First tradition, Second tradition, Religion]}}
    land: {extends: boxes, with: {labels: [Full hexes, Partial hexes, Food, Metal Ore, Happiness, Unrest]}}
    taxes:
      extends: ledger
      with: {record: Class, margin: 22, line_height: 7, lines: [Rural, Village, Town, City, Total], heads: {People: 1, Tax rate: 1, Gold a year: 1}}
    tax_hint:
      extends: hint
      text: >-
        A full hex holds {{ full_hex }} rural people, and a partial one {{ partial_hex }}. Rates go in steps of {{ tax_step }};
        {{ usual_tax }} is usual. Provisional: tax is people × {{ wealth_per_head }} gold × rate, and you start with {{ starting_gold }} gold.
    accounts:
      extends: ledger
      with:
        record: Year
        margin: 12
        line_height: 7
        lines: "{{ numbers(5) }}"
        heads: {Brought forward: 1, + Taxes: 1, + Trade: 1, − Upkeep: 1, − Spent this year: 2, Treasury: 1}
    agents:
      extends: ledger
      with: {record: Agent, margin: 22, line_height: 7, lines: "{{ agents }}", heads: {Names: 2, Hexes: 1, Experience: 1, Traits and tasks: 3}}
    notes: {grow: 1, gap: 2, row: {area: {extends: notes, height: 100%, for: "label in ['Policies', 'Treaties', 'Research and notes']"}}}

settlement_sheet:
  extends: page
  with: {title: Settlements, sign: castle}
  column:
    limits:
      gap: 3
      row:
        kind:
          extends: hint
          for: kind in settlements
          valign: top
          text: "[b]{{ kind }}[/b]: {{ kind.population }} people, radius {{ kind.radius }}.\n{{ kind.holds }}.\nProjects at once: {{ kind.projects }}. Networks: {{ kind.networks }}."
    record:
      extends: panel
      for: record in numbers(4)
      column:
        names: {extends: boxes, with: {labels: [Name, Size, Hex, Population, Defense, Happiness]}}
        lists: {grow: 1, gap: 1.2, row: {area: {extends: notes, height: 100%, for: "label in ['Buildings', 'Projects, with months and gold to go', 'Terrain, goods and resources']"}}}

type_sheet:
  extends: page
  column:
    hint: {extends: hint, text: "[b]Keywords:[/b] {{ choices }}"}
    record:
      extends: panel
      for: record in numbers(4)
      column:
        names: {extends: boxes, with: {labels: [Name of type, Keywords, Kind of weapons]}}
        stats:
          wrap: 7
          gap: 1.2
          row:
            box: {extends: box, for: label in labels, height: 11}
            number: {extends: box, height: 11, with: {label: Counter numbers}}
        notes: {extends: notes, height: 8, with: {label: Description and notes}}

muster_roll:
  extends: page
  with: {title: Muster roll, sign: flag-variant}
  column:
    hint: {extends: hint, text: "One line for each numbered counter. Its state is mobilized, stationed or demobilized, or the month when it will be ready."}
    roll:
      extends: ledger
      with:
        record: Unit
        margin: 10
        line_height: "{{ 216 / most_units }}"
        lines: "{{ numbers(most_units) }}"
        heads: {Type: 5, Headquarters: 4, State: 3, Army: 2, Strength: 2.5, Morale: 2, Upkeep: 2.5, Traits: 4}

trade_sheet:
  extends: page
  with: {title: Trade networks, sign: scale-balance}
  column:
    hint:
      extends: hint
      text: >-
        You may own one network for each Merchant, city and Trading Guild. In each box, write the count times the figure shown.
        A year’s gold is the total × {{ gold_per_value }}, of which a domestic network earns {{ domestic_share }}.
    record:
      extends: panel
      for: record in numbers(4)
      column:
        route: {extends: notes, height: 10, with: {label: Settlements joined}}
        values:
          height: 11
          gap: 1.2
          row:
            place: {extends: box, for: kind in settlements, with: {label: "{{ kind | plural }} × {{ kind.trade_value }}"}}
            resources: {extends: box, with: {label: "Resource kinds × {{ resource_value }}"}}
            goods: {extends: box, for: kind in goods, with: {label: "{{ kind }} × {{ kind.value }}"}}
        kind: {extends: ticks, with: {choices: [Domestic, International, Guarded by a Merchant]}}
        totals: {extends: boxes, with: {labels: [Total value, Gold a year, Partners and shares, Your share]}}

zone:
  stroke: "{{ look.accent }}"
  stroke_width: 0.5
  radius: 2
  draw:
    watermark: {icon: "{{ sign }}", width: 50%, height: 56%, color: "#ebe6d6"}
    name: {extends: heading, text: "{{ zone }}", left: 2.5, top: 1.2, height: 6, size: 14}
    note: {extends: hint, text: "{{ note }}", inset: 2.5, top: 7, valign: top}

battle_mat:
  extends: page
  with: {title: "Battle mat: {{ side }}", sign: sword-cross}
  column:
    phases:
      height: 31
      gap: 1.2
      align: center
      row:
        phase:
          extends: panel
          for: phase in phases
          padding: 1.2
          gap: 0.3
          column:
            name: {extends: heading, text: "{{ phase }}", size: 9}
            icon: {icon: "{{ phase.icon }}", height: 10, color: "#96302c"}
            stat: {text: "Add [b]{{ phase.stat }}[/b]", size: 10}
            then: {extends: hint, text: "{{ phase.then }}", size: 8, leading: 1.1}
    active: {extends: zone, grow: 3, with: {zone: Active, sign: sword-cross, note: "Plans, fight, fatigue, casualties, tests. Your total is each unit’s stat less its fatigue, plus dice and bonuses."}}
    rear:
      grow: 2
      gap: 3
      row:
        reserves: {extends: zone, grow: 2, with: {zone: Reserves, sign: shield, note: "Safe for now. They cover a withdrawal."}}
        gone: {extends: zone, grow: 1, with: {zone: Withdrawn, sign: run-fast, note: Out of this battle.}}
        taken: {extends: zone, grow: 1, with: {zone: Captured, sign: link-variant, note: In enemy hands.}}
    pool_title: {text: "[b]Dice pool.[/b] One die for each Active unit. Move the marker down as you spend them.", size: 10}
    pool:
      wrap: 11
      gap: 0.5
      row:
        space: {for: "n in numbers(0, 21)", text: "{{ n }}", height: 16.2, radius: 1, stroke: *rule, size: 15, align: center, color: *rule}
    foot:
      height: 25
      gap: 1.5
      row:
        holder:
          for: "held in [markers.initiative, markers.advantage, markers.readied]"
          width: 20
          radius: 1
          stroke: *rule
          dash: 1
          align: center
          draw:
            icon: {icon: "{{ held.icon }}", top: 4, height: 11, color: "#c5c9d8"}
            name: {extends: heading, text: "{{ held }}", bottom: 1, height: 5, size: 9}
        reminders:
          extends: panel
          size: 9
          gap: 0.4
          valign: middle
          column:
            test: {text: "[b]Test:[/b] roll a {{ die }}, and pass on the stat or less."}
            discipline: {text: "[b]Loser’s Discipline:[/b] fail, go to the Reserves with −{{ shaken_morale }} Morale; pass, −{{ steady_morale }}. If all pass, +{{ steady_morale }} instead."}
            losses: {text: "[b]Casualties[/b] (provisional): each Active unit loses {{ casualties.won.soldiers }} if you won, {{ casualties.tied.soldiers }} on a tie or {{ casualties.lost.soldiers }} if you lost, less {{ armor_saves }} for each tier of Armor."}

calendar:
  extends: page
  with: {title: Game Master’s calendar, sign: timer-sand}
  column:
    order:
      extends: hint
      text: >-
        [b]Each month (provisional):[/b] 1. Orders. 2. Payments. 3. Movement. 4. Battles. 5. Agents. 6. Completion.
        Before the first month’s orders, settle the year’s taxes, trade and upkeep. Note below what falls due, and for whom.
    year: {extends: boxes, with: {record: Calendar, labels: [Campaign, Year, Agreed ending]}}
    months:
      wrap: 3
      gap: 2
      row:
        month:
          for: n in numbers(months_in_year)
          height: 50
          radius: 1.5
          stroke: *rule
          draw:
            space: {text: "{{ n }}", left: 1.5, top: 1.5, width: 17, height: 17, radius: 1, fill: "{{ look.paper }}", size: 20, bold: yes, align: center, color: "{{ look.accent }}"}
            beside: {field: "Month {{ n }} news", field_kind: lines, inset: 1.5, left: 20, height: 17}
            due:
              field: "Month {{ n }} due"
              field_kind: lines
              inset: 2
              top: 19
              column: {line: {for: k in numbers(4), grow: 1, draw: {rule: {shape: line, bottom: 0, height: 0, stroke: *rule, stroke_width: 0.12}}}}
