format: 1
title: Road to War!
subtitle: Harvest, build and lay siege, until one Keep stands
version: "2.0"
designers: [Jeff Nalewyko, John Beck, Christopher Harris, Joshua Collin]
credits: >-
  Designed by Sharks with Robot Arms! in 2014. The numbers are theirs. The wording, the map, the art and the
  rulings belong to this edition, and have not been playtested.
players: {min: 2, max: 4}

look:
  accent: "#6e2119"
  paper: "#f5eedd"
  emblem: sword-cross
  heading_font: Alegreya Sans

constants:
  starting_stockpile: {type: amounts, of: resources, value: 25 lumber + 25 stone}
  starting_units: {type: rows, of: units, value: [ruler, worker, infantry]}
  attack_dice: {type: dice, value: 2d6}
  harvest_die: {type: dice, value: d6}
  critical_roll: 6           # on the harvest die
  charge_distance: 5         # squares, on top of the Cavalry’s move
  salvage_share: 50%         # of the cost
  salvage_step: 5            # salvage is rounded down to a multiple of this
  markers_per_faction: 50

tables:
  factions: factions.yaml
  resources:
    rows: resources.yaml
    columns:
      harvest: {type: number, min: 1, label: Harvest, words: [yield, amount per square]}
      critical: {type: number, min: 1, label: Critical, words: [critical yield]}
      source: {type: row, of: terrain}
  tokens:
    rows: tokens.yaml
    provisional: yes
    columns:
      resource: {type: row, of: resources}
      value: {type: number, min: 1, whole: yes}
      copies: {type: number, min: 0, whole: yes}
  terrain: terrain.yaml
  units:
    rows: units.yaml
    columns:
      name: text
      plural: {type: text, optional: yes}
      kind: {type: choice, of: [foot, mounted, engine, structure]}
      cost: {type: amounts, of: resources, min: 0, better: lower, words: [price]}
      move: {type: number, min: 0, whole: yes, better: higher, icon: shoe-print, words: [movement range, movement, travel]}
      range: {type: number, min: 0, whole: yes, better: higher, icon: bullseye-arrow, words: [attack range, reach]}
      attack: {type: number, min: 0, whole: yes, better: higher, icon: sword, words: [attack damage]}
      defense: {type: number, min: 1, whole: yes, better: higher, icon: shield, words: [defensive value, defence, defend]}
      copies: {type: number, min: 0, whole: yes}
      icon: text
      ability: template
  engines:
    label: Siege engines
    rows: engines.yaml
    like: units
    columns:
      priority: {type: rows, of: [engines, structures], label: Priority targets}
      salvage: &salvage {formula: (cost * salvage_share) | round_down(salvage_step)}
  structures:
    rows: structures.yaml
    like: units
    columns:
      width: {type: number, min: 1, whole: yes}
      height: {type: number, min: 1, whole: yes}
      salvage: *salvage
  markers: markers.yaml

pieces: pieces.yaml
layouts: [layouts/counters.yaml, layouts/cards.yaml, layouts/player_aid.yaml]
boards: map.yaml
contests: contests.yaml
flows: flows.yaml
terms: terms.yaml
rulings: rulings.yaml
economy: economy.yaml
waivers: waivers.yaml

balance:
  abilities: [units.ability, structures.ability]   # an engine’s text names only limits

needs:
  units: {per_player: starting_units}
  keeps: {per_player: 1}
  faction_markers: boards.main.count.forest + boards.main.count.mountain   # one for each harvested square

rules:
  critical_doubles:
    each: resources
    check: critical == 2 * harvest
    message: A critical harvest gives twice the usual amount.
  only_units_move:
    each: engines + structures
    check: move == 0
    message: Engines and structures stay where they are built.

files:
  counters: >-
    Units, engines, Keeps, walls, tokens, markers and the range ruler, whose parts are glued end to end.
    Fewer players need only their own factions: build with [b]--where faction=rome,persia[/b], for example.
  cards: A reference card for each piece, and a player aid for each faction.
  terrain-tiles:
    note: Loose tiles, for laying out your own terrain on the blank map.
    optional: yes

bring:
  - "{{ attack_dice.count | in_words | capitalize }} {{ attack_dice.sides | in_words }}-sided dice"
  - A table that takes the map, which is {{ (boards.main.columns * boards.main.cell / 10) | round }} cm square, and the player aids
