# A tiny game to change into your own. After each edit, run: rtw-print build
format: 1
title: Lantern Hill
subtitle: Two bands race to hold the beacon
players: {min: 2, max: 2}

look:
  accent: "#2f4b66"   # card edges and headings
  emblem: lighthouse  # any icon from pictogrammers.com/library/mdi

# Each number is typed once. The pieces, the odds and the rulebook all read it from here.
constants:
  attack_dice: {type: dice, value: 2d6}
  hand_size: 2
  points_to_win: 3

tables:
  units:
    rows: units.yaml
    columns:
      attack: {type: number, min: 0, better: higher, icon: sword}
      defense: {type: number, min: 1, better: higher, icon: shield}
      move: {type: number, min: 1, better: higher, icon: shoe-print}
  tricks: tricks.csv   # a spreadsheet will do as well
  bands:
    rows:
      sun: {color: "#e69f00", emblem: white-balance-sunny}
      moon: {color: "#0b5f96", emblem: moon-waning-crescent}
  terrain:
    rows:
      meadow: {description: Open ground.}
      forest: {description: A unit that enters it stops.}
      water: {description: No unit may enter.}
      beacon: {pattern: towers, description: Scores for the band that holds it.}

pieces:
  units:
    kind: counter
    each: {band: bands, unit: units}   # every unit, for each band
    copies: copies
    stats: [attack, defense, move]
    front: &unit
      extends: counter
      draw:
        band: {icon: "{{ emblem }}", left: 1.2, top: 4.6, width: 3, height: 3}
    back: {<<: *unit, extends: counter_back}
  tricks:
    kind: card
    each: tricks
    copies: copies
    back: card_back
    with:
      named_colors: {March: "#009e73", Fight: "#e69f00", Defense: "#56b4e9"}

boards:
  hill:
    title: The hill
    cell: 18
    legend: {".": meadow, "T": forest, "~": water, "B": beacon}
    map: |
      . . . . . . .
      . T . . . T T
      T T . ~ . . .
      . . . ~ . T .
      . . T B T . .
      . T . ~ . . .
      . . . ~ . T T
      T T . . . T .
      . . . . . . .

contests:
  fight:
    roles: {attacker: units, defender: units}
    total:
      roll: attack_dice + attacker.attack
      against: defender.defense
      above: win
      equal: win
      below: miss

# The referee holds you to these whenever you check or build.
rules:
  anyone_can_be_beaten:
    each: units
    check: defense <= 12
    message: A unit with no Attack could never beat it.
