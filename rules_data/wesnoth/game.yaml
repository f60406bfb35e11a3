format: 1
title: Wesnoth
subtitle: Raise a castle, win the villages and hunt down the rival leaders
version: "1.0"
credits: >-
  After “Wesnoth Board Game Prototype”, an unsigned fan design based on the video game. The rules and the Dark Adept
  are its author’s. The wording, art, islands, rulings and other units’ numbers belong to this edition, take nothing
  from the video game, and have not been playtested.
players: {min: 2, max: 4}

look:
  accent: "#17323d"
  paper: "#f3efe2"
  emblem: island-keep
  heading_font: Alegreya Sans
  icons: {gold: circle-multiple, melee: sword, ranged: bow-arrow}

constants:
  die: {type: dice, value: d6}
  fewest_castle_tiles: 3
  most_castle_tiles: 6
  village_gold: 1            # each turn, for each village that you own
  village_healing: 4
  leader_bonus: 1            # on every roll that a leader makes
  leader_number: 7
  suggested_gold: {value: 30, provisional: yes}
  flags_per_banner: 23       # with its castle and keep, three whole rows of tiles
  counter_letters: {type: list, value: [A, B, C]}    # one counter of each unit for each letter
  usual_defense: {formula: units.dark_adept.defense} # the target that the chances on the cards assume

tables:
  factions: factions.yaml
  banners:
    rows: banners.yaml
    columns:
      faction: {type: row, of: factions}
  terrain:
    rows: terrain.yaml
    columns:
      defense: {type: number, whole: yes}
  weapons:
    rows: weapons.yaml
    columns:
      kind: {type: choice, of: [melee, ranged], label: Type}
      strikes: {type: number, min: 1, whole: yes}
      attack: {type: number, whole: yes}
      damage: {type: number, whole: yes}
      code: {formula: "('R' if kind == 'ranged' else 'M') ~ strikes"}
  units:
    rows: units.yaml
    columns:
      faction: {type: row, of: factions}
      number: {type: number, min: 1, max: 6, whole: yes, label: No.}
      cost: {type: number, min: 1, whole: yes, better: lower, icon: gold, words: [price]}
      health: {type: number, min: 1, whole: yes, better: higher, icon: heart, words: [hit points]}
      move: {type: number, min: 1, whole: yes, better: higher, icon: shoe-print, words: [movement]}
      defense: {type: number, whole: yes, better: higher, icon: shield}
      weapons: {type: rows, of: weapons}
      icon: text
      advice: text
  references:
    rows: references.yaml
    columns:
      steps: {type: template, optional: yes}

boards: islands.yaml         # the seeds are here
pieces: pieces.yaml
layouts: [layouts/counters.yaml, layouts/cards.yaml, layouts/sheet.yaml]
contests: contests.yaml
flows: flows.yaml
terms: terms.yaml
rules: rules.yaml
rulings: rulings.yaml

needs:
  castles: {per_player: most_castle_tiles + 1}
  flags: {per_player: boards.gull_rock.count.village * (game.players.max - 1)}
  sheets: {per_player: 1}

files:
  map: One island for each player is enough. Trim the edges that will touch.
  counters: {note: Units and leaders., stock: "Card stock, folded and glued"}
  tiles: {note: "Castle tiles, keeps and village flags.", stock: Card stock}
  cards: {note: "Unit cards, with the leader on the back.", stock: Card stock}
  sheets: {note: "Gold and health, by pencil or in a PDF viewer.", stock: Plain paper}

bring:
  - Two {{ die.sides | in_words }}-sided dice
  - A pencil and an eraser for each player
