format: 1
title: The Road
subtitle: Go far for honor, but guard the way home
version: "1.0"
credits: >-
  The rules and their numbers come from an unsigned, untested design. It lists no cards, so the cards, the clans,
  the wording and the rulings belong to this edition. They are provisional, and have not been playtested.
players: {min: 2, max: 4}

look:
  accent: "#1d3b3a"
  paper: "#f7f1df"
  emblem: winding-road
  heading_font: Fira Sans Condensed
  icons:
    food: food-apple
    tools: hammer
    wisdom: book-open-variant
    gold: circle-multiple
    honor: star-circle
    hit: target
    damage: sword
    armor: shield-half-full

constants:
  # Given by the design.
  heroes_per_clan: 4
  cards_per_road: 2          # laid at each of Home’s arrows in setup
  cards_drawn: 2             # inventory cards, in each Planning phase
  starting_hit: 1            # a die hits at or under the hit number
  trouble_roll: 5            # this or more, on either die
  spaces_per_pip: 50%        # of a movement die, rounded down
  fight_honor: 2
  fight_knockback: 3         # spaces
  raider_honor: 3
  raid_honor: 2
  raid_knockback: 1          # spaces
  raider_hit: 1
  # Ours.
  highest_hit: {value: 4, provisional: yes}
  raider_supply: {value: 50, provisional: yes}
  track_length: {value: 100, provisional: yes}

tables:
  resources: resources.yaml
  blows:
    label: Damage and armor
    rows: blows.yaml
    columns: {faces: list, share: number, plus: number, worth: template}
  directions: directions.yaml
  arrows: arrows.yaml
  lands: {rows: lands.yaml, provisional: yes}
  placements: {rows: placements.yaml, provisional: yes}
  settlements:
    rows: settlements.yaml
    columns: {action: text}
  clans:
    rows: clans.yaml
    provisional: yes
    columns:
      hit: {formula: starting_hit, label: Hit number, icon: hit}
      damage: {type: number, min: 2, whole: yes, better: higher, icon: damage}   # at 1, "half" would be less than a roll of 1
      armor: {type: number, min: 2, whole: yes, better: higher, icon: armor}
      gift: text
  troubles:
    rows: troubles.yaml
    provisional: yes
    columns:
      blue: &march {type: amounts, of: directions, optional: yes}
      yellow: *march
      red: *march
      march: {formula: blue.total + yellow.total + red.total}
      raiders: {type: number, min: 1, whole: yes}
      place: {type: row, of: placements}
      event: text
  roads:
    rows: roads.csv          # opens in any spreadsheet
    provisional: yes
    columns:
      land: {type: row, of: lands}
      nw: &corner {type: row, of: settlements}
      ne: *corner
      sw: *corner
      se: *corner
      nw_militia: &militia {type: number, min: 2, max: 8, whole: yes}
      ne_militia: *militia
      sw_militia: *militia
      se_militia: *militia
      roll_1: &made {type: amounts, of: resources, optional: yes}
      roll_2: *made
      roll_3: *made
      roll_4: *made
      roll_5: *made
      roll_6: *made
      produce: {formula: roll_1 + roll_2 + roll_3 + roll_4 + roll_5 + roll_6}
      trouble: {type: row, of: troubles}
  monuments:
    rows: monuments.yaml
    provisional: yes
    columns:
      cost: &cost {type: amounts, of: resources, min: 0, better: lower}
      honor: {type: number, min: 1, whole: yes, better: higher}
      resource: {type: row, of: resources}
      ability: text
  upgrades:
    rows: upgrades.yaml
    provisional: yes
    columns: {cost: *cost, ability: template}
  events:
    rows: events.yaml
    provisional: yes
    columns: {cost: *cost, when: text, ability: text}

pieces: pieces.yaml
layouts: [layouts/parts.yaml, layouts/road_cards.yaml, layouts/inventory_cards.yaml, layouts/counters.yaml]
contests: contests.yaml
flows: flows.yaml
terms: terms.yaml
rulings: rulings.yaml
rules: rules.yaml

balance:
  abilities: [ability, gift]

needs:
  heroes: {per_player: heroes_per_clan}
  clan_cards: {per_player: 1}
  honor_markers: {per_player: 1}
  homecoming_markers: {per_player: 1}
  raiders: len(roads)

files:
  road-cards: All the square cards.
  cards: The Monument, Upgrade and Event decks.
  counters: Heroes, raiders and markers.
  honor-track: One page, with nothing to cut.

bring:
  - Two six-sided dice
  - A table at least a meter across
