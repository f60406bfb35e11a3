# What is printed. The faces are designed in layouts/.
units:
  kind: counter
  each: {faction: factions, unit: units}
  copies: copies
  front: fighter
  back: acted

engines:
  label: Siege engines
  kind: counter
  each: {faction: factions, engine: engines}
  copies: copies
  front: fighter
  back: wreck

keeps:
  kind: counter
  each: {faction: factions, structure: structures.keep}
  size: "{{ width }} x {{ height }} cells"
  copies: copies
  front: keep
  back: fallen_keep

walls:
  label: Walls and Gates
  kind: counter
  each: structures
  where: id != 'keep'
  size: "{{ width }} x {{ height }} cells"
  copies: copies
  front: wall
  back: rubble

faction_markers:
  kind: counter
  each: factions
  name: "{{ name }} marker"
  copies: markers_per_faction
  front: owner
  back: harvested

tokens:
  label: Resource tokens
  kind: counter
  each: tokens
  name: "{{ value }} {{ resource }}"
  copies: copies
  front: token
  back: token

markers:
  label: Status markers
  kind: counter
  each: markers
  copies: copies
  front: marker
  back: acted_marker

range_ruler:
  label: Range ruler parts
  kind: counter
  each:
    section: numbers(((engines | map(attribute='range') | max) / 10) | round_up)
  name: "Range ruler, part {{ section }}"
  size: "{{ 10 * boards.main.cell + 8 }} x 14"
  front: ruler
  back: ruler_back

cards:
  label: Reference cards
  each: units + engines + structures
  stats: [move, range, attack, defense]
  front: reference_card
  back: card_back

player_aids:
  kind: sheet
  file: cards
  each: {faction: factions}
  name: "{{ faction }} player aid"
  size: page
  front: player_aid

terrain_tiles:
  label: Loose terrain tiles
  kind: tile
  file: terrain-tiles
  each: terrain
  where: id != 'plains'
  size: 1 cell
  copies: boards.main.count[id]
  front:
    terrain: "{{ row }}"
