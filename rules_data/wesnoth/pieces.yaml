# What is printed. The faces are designed in layouts/.
units:
  label: Unit counters
  kind: counter
  each: {banner: banners, letter: counter_letters, unit: units}
  where: unit.faction == banner.faction
  name: "{{ banner }} {{ unit }} {{ letter }}"
  front: unit_counter
  back: done_counter

leaders:
  label: Leader counters
  kind: counter
  each: {banner: banners, mark: "[leader_number]", unit: units}
  where: unit.faction == banner.faction
  name: "{{ banner }} {{ unit }} leader"
  front: leader_counter
  back: done_leader

castles:
  label: Keeps and castle tiles
  kind: tile
  each: {banner: banners, ground: "[terrain.keep, terrain.castle]"}
  size: 18.5
  copies: 1 if ground == 'keep' else most_castle_tiles
  front: ground_tile

# Larger than a counter, so that the owner's color shows round a unit that stands on one.
flags:
  label: Village flags
  kind: tile
  each: {banner: banners}
  name: "{{ banner }} flag"
  with: {ground: "{{ terrain.village }}"}
  size: 18.5
  copies: flags_per_banner
  front: flag

unit_cards:
  each: {unit: units}
  copies: len(banners | where(faction=faction))
  front: unit_card
  back: leader_card

reference_cards:
  each: references
  front: reference_card
  back: card_back

sheets:
  label: Gold and health sheets
  kind: sheet
  each: {banner: banners}
  name: "{{ banner }} gold and health sheet"
  size: page
  front: record_sheet
