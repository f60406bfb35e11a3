# What is printed. The faces are designed in layouts/.
unit_cards:
  each: {unit: units}
  stats: [life, attack, defense, reach, speed]
  front: unit_card
  back: odds_card

siege_cards:
  each: siege
  stats: [crew, speed, crew_defense, attack, range, minimum, life]
  front: siege_card
  back: baseplate_back

reference_cards:
  each: references
  front: reference_card
  back: baseplate_back

price_list:
  name: Price list
  front: price_card
  back: baseplate_back

army_cards:
  label: Ready-made army cards
  kind: sheet
  file: army-cards
  each: {army: armies}
  size: 192 x 124
  front: filled_army_card

blank_army_cards:
  kind: sheet
  file: army-cards
  name: Blank army card
  size: 192 x 124
  copies: game.players.max
  front: army_card

standees:
  label: Troop standees
  kind: standee
  each: {side: sides, number: "numbers(units | map(attribute='standees') | max)", unit: units}
  where: number <= unit.standees
  with: {label: "{{ '' if unit == 'commander' else side.labels[number - 1] }}"}
  name: "{{ side }} {{ unit }} {{ label }}"
  size: 23 x 34
  front: troop_standee

rulers:
  kind: counter
  file: rulers
  each: {scale: scales}
  with: {first: 1, last: "{{ ruler_steps }}"}
  name: "Ruler in {{ scale | lower }}"
  size: "{{ last * scale.step }} x 20"
  copies: game.players.max
  front: ruler

ruler_extensions:
  kind: counter
  file: rulers
  each: {scale: scales}
  with: {first: "{{ ruler_steps + 1 }}", last: "{{ siege.mobile_catapult.range }}"}
  name: "Extension in {{ scale | lower }}"
  size: "{{ (last - first + 1) * scale.step }} x 20"
  front: ruler

order_markers:
  label: New Orders markers
  kind: counter
  each: {side: sides}
  with: {title: New Orders, icon: bugle}
  copies: abilities.new_orders.orders
  front: side_marker

leaderless_markers:
  label: No leader markers
  kind: counter
  each: {side: sides}
  with: {title: No leader, icon: flag-variant-off}
  front: side_marker

markers:
  label: Shared markers
  kind: counter
  each: markers
  copies: count | int
  front: marker

# Enough for any legal army: a label is needed once for each kind of unit that has so many figures.
labels:
  kind: counter
  each: {side: sides, number: numbers(largest_army)}
  with: {label: "{{ side.labels[number - 1] }}"}
  name: "{{ side }} {{ label }}"
  size: 8
  copies: min(len(units) - 1, largest_army // number)
  front: label

horses:
  label: Horse standees
  kind: standee
  file: horses-and-siege
  name: Horse
  with: {id: horse, name: Horse}
  size: 30 x 28
  copies: 18
  front: scenery_standee

siege_standees:
  kind: standee
  file: horses-and-siege
  each: siege
  size: 46 x 42
  copies: 2 if id in ['siege_ladder', 'fixed_catapult'] else 1
  front: scenery_standee
