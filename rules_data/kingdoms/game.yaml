format: 1
title: Kingdoms
subtitle: Found a realm, tax it, trade with it and take it to war
version: "1.0"
designers: [Darin]
credits: >-
  From the rules that Darin posted to a forum in July 2016. The title, wording, map, art and rulings belong to this
  edition, as does all that is marked provisional. None of that has been playtested.
players: {min: 2, max: 4}   # and a Game Master

look:
  accent: "#232f5c"
  paper: "#f7f1df"
  emblem: crown
  heading_font: Alegreya Sans
  icons: {gold: circle-multiple, months: timer-sand}

constants:
  traditions_chosen: 2
  normal_types: 6
  elite_types: 1
  fewest_between: 1         # hexes between any two settlements
  most_between: 2           # hexes between a settlement and its nearest neighbor
  full_hex: {type: number, value: "10,000"}      # rural people
  partial_hex: {type: number, value: "5,000"}
  tax_step: 5%
  low_tax: 10%
  usual_tax: 15%
  high_tax: 20%
  stationed_share: 50%      # of a Regular’s upkeep
  top_tier: 5
  resource_value: 1         # for each kind, however much there is of it
  gold_per_value: {type: number, value: "1,000"}
  domestic_share: 50%
  shaken_morale: 3          # lost by a unit that fails its Discipline test
  steady_morale: 1          # lost by one that passes, or gained if all do

  # Stand-ins for figures that the source leaves to the Game Master.
  die: {type: dice, value: d10, provisional: yes}
  months_in_year: {value: 12, provisional: yes}
  starting_gold: {type: number, value: "25,000", provisional: yes}
  wealth_per_head: {value: 1, provisional: yes}      # gold a year, before tax
  capital_distance: {value: 8, provisional: yes}     # hexes between capitals
  agent_move: {value: 8, provisional: yes}
  armor_saves: {value: 10, provisional: yes}         # soldiers for each tier
  worn_penalty: {value: 2, provisional: yes}         # at half strength or less

  # The largest starting force: the best option, with both traditions that add units.
  most_units:
    formula: (starts | map(attribute='units') | max) + (traditions | sum(attribute='extra_units'))

tables:
  realms: realms.yaml
  terrain:
    rows: terrain.yaml
    columns:
      people: {formula: "{'full': full_hex, 'partial': partial_hex, 'empty': 0}[kind]"}
      kind: {type: choice, of: [full, partial, empty]}
      march: {type: number, min: 1, provisional: yes, label: Cost to enter}
      description: template
  settlements:
    rows: settlements.yaml
    columns:
      population: {type: number, min: 0}
      radius: {type: number, min: 0, whole: yes}
      hexes: {formula: 1 + 3 * radius * (radius + 1)}
  starts:
    label: Starting options
    rows: starts.yaml
    columns:
      population:
        formula: >-
          cities * settlements.city.population + towns * settlements.town.population
          + villages * settlements.village.population
      units:
        formula: cities * settlements.city.units + towns * settlements.town.units + villages * settlements.village.units
      levels:
        formula: cities * settlements.city.levels + towns * settlements.town.levels + villages * settlements.village.levels
      trade_value:
        formula: >-
          cities * settlements.city.trade_value + towns * settlements.town.trade_value
          + villages * settlements.village.trade_value
      trade_gold: {formula: trade_value * gold_per_value * domestic_share}
  goods: goods.yaml
  buildings:
    rows: buildings.yaml
    columns:
      level: {type: number, min: 1, max: 3, whole: yes}
      effect: template   # required, so the referee reports each building that has none
      field: {type: row, of: fields}
      starting: {type: flag, default: no}
      site: {type: rows, of: terrain, optional: yes}
      goods: {type: row, of: goods, optional: yes}
      output: {type: number, min: 1, optional: yes}
      defense: {type: number, min: 1, optional: yes}
      trade_value: {formula: output * goods.value if goods else 0}
      cost: {type: number, min: 0, optional: yes, provisional: yes, words: [price]}
      months: {type: number, min: 2, whole: yes, optional: yes, provisional: yes}
  fields: fields.yaml
  traditions:
    rows: traditions.yaml
    columns:
      effect: template
      grants: {type: row, of: buildings, optional: yes}
      agents: {type: rows, of: agents, optional: yes}
      extra_units: {type: number, default: 0}
  agents: agents.yaml
  keywords: {rows: keywords.yaml, columns: {means: template}}
  land_stats: land_stats.yaml
  ship_stats: ship_stats.yaml
  regiments:
    label: Sample land units
    rows: regiments.yaml
    provisional: yes
    columns:
      keywords: {type: rows, of: keywords}
      elite: {type: flag, default: no}
      months: {type: number, min: 1, better: lower}
      upkeep: {type: number, min: 0}
      morale: &stat {type: number, min: 0, max: 9, whole: yes, better: higher}
      discipline: *stat
      skirmishing: *stat
      maneuvering: *stat
      combat: *stat
      stamina: *stat
      speed: *stat
      armor: &tier {type: number, min: 1, max: 5, whole: yes, better: higher}
      weapons: *tier
      equipment: *tier
      strength: {type: number, min: 1, better: higher}
  ships:
    label: Sample ships
    rows: ships.yaml
    provisional: yes
    columns:
      keywords: {type: rows, of: keywords}
      elite: {type: flag, default: no}
      size: {type: choice, of: [Small, Medium, Large]}
      months: {type: number, min: 1, better: lower}
      upkeep: {type: number, min: 0}
      morale: *stat
      loyalty: *stat
      shooting: *stat
      maneuvering: *stat
      combat: *stat
      speed: *stat
      ram: *stat
      raiding: *stat
      hull: {type: number, min: 1, better: higher}
      weapons: *tier
      supplies: {type: number, min: 1, better: higher}
  phases:
    rows: phases.yaml
    columns:
      stat: {type: row, of: land_stats}
  casualties: {rows: casualties.yaml, provisional: yes}
  plans:
    label: Stock battle plans
    rows: plans.yaml
    provisional: yes
    columns:
      cancels: {type: row, of: plans}
  armies: armies.yaml
  markers: markers.yaml

pieces: pieces.yaml
layouts: [layouts/counters.yaml, layouts/cards.yaml, layouts/sheets.yaml]
boards: map.yaml
contests: contests.yaml
flows: flows.yaml
terms: terms.yaml
rulings: rulings.yaml
rules: rules.yaml
waivers: waivers.yaml

economy:
  price: [regiments.upkeep, ships.upkeep]

needs:
  units: {per_player: most_units}
  capitals: {per_player: 1}

files:
  map: The numbered hex map, in tiles to trim and glue.
  counters: Settlements, agents, units, armies and markers for every realm.
  cards: A reference card for each tradition, building and sample unit. One deck serves the table.
  templates:
    note: Overlays in the map’s own hexes. On paper or card, cut out the window inside each heavy line.
    stock: Clear film, or card
  sheets:
    note: One player’s records, which can also be filled in on screen.
    per_player: yes
    stock: Plain paper
  mats:
    note: The two halves of the battle mat, and the Game Master’s calendar.
    stock: Card

bring:
  - One more person to be the Game Master
  - A handful of {{ die.sides | in_words }}-sided dice
  - Pencils, an eraser, scrap paper for orders, and a calculator
