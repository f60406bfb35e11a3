format: 1
title: Minifig Skirmish
subtitle: Tabletop battles for toy-brick knights
version: "1.0"
designers: [A_V]
credits: >-
  The rules and their numbers are A_V’s. The title, the wording, the art, the rulings and everything marked
  provisional belong to this edition, and have not been playtested.
players: {min: 2, max: 3}

look:
  accent: "#14424f"
  paper: "#fdf5dc"
  emblem: brick-shield
  icons: {life: heart, steps: shoe-print, range: bullseye-arrow, horse: horse-variant}

constants: constants.yaml
tables: tables.yaml
contests: contests.yaml
flows: flows.yaml
pieces: pieces.yaml
layouts: [layouts/cards.yaml, layouts/army_cards.yaml, layouts/accessories.yaml]
terms: terms.yaml
rulings: rulings.yaml
rules: rules.yaml
waivers: waivers.yaml

economy: {price: units.points}
balance:
  abilities: [units.support, units.may_ride]   # the odds judge every other ability

files:
  cards:
    note: A card for each unit and siege piece, and the rules in brief. The players share one set.
    stock: Card
  army-cards:
    note: Ready-made armies, and blank cards for your own. Each player marks one up in every battle.
    stock: Plain paper
  counters:
    note: Markers, and labels for your figures.
    stock: Card
  rulers:
    note: Cut the ends exactly, since they are the first and last marks. For catapults, tape an extension to the far end.
    stock: Card
  standees:
    note: A page of troops for each side, already labeled, if you have no figures.
    stock: Card
    optional: yes
  horses-and-siege:
    note: Standees for horses, siege engines and a Gate, if you have no models.
    stock: Card
    optional: yes

bring:
  - "{{ dice_per_player | in_words | capitalize }} six-sided dice, a cup and a pencil for each player"
  - Toy figures and horses, or the standees
  - Double-sided tape, to stick the labels on figures
  - Baseplates or a bare table, {{ field_size }} steps square, and bricks or books for walls and hills
