# What is printed. The faces are designed in layouts/.

# Counters
capitals:
  kind: counter
  each: {realm: realms, settlement: settlements.city}
  name: "{{ realm }} capital"
  with: {title: Capital, icon: crown}
  shape: hex
  size: 1 cell
  front: settlement
settlements:
  kind: counter
  each: {realm: realms, settlement: settlements}
  with: {title: "{{ name }}"}
  shape: hex
  size: 1 cell
  # Enough for any starting option. The capital is one of the cities.
  copies: (starts | map(attribute=name | plural | lower) | max) - (1 if id == 'city' else 0)
  front: settlement
agents:
  kind: counter
  each: {realm: realms, agent: agents}
  shape: round
  size: 19
  copies: 2 if traditions | where(agents=agent) else 1
  front: agent
units:
  kind: counter
  each: {realm: realms, number: numbers(most_units)}
  name: "{{ realm }} unit {{ number }}"
  with: {title: Regiment, icon: sword-cross}
  front: unit
  back: {extends: unit, with: {title: Ship, icon: sail-boat}}
armies:
  kind: counter
  each: {realm: realms, army: armies}
  with: {title: Army, icon: flag-variant}
  front: unit
  back: {extends: unit, with: {title: Fleet, icon: anchor}}
borders:
  label: Border markers
  kind: counter
  each: {realm: realms}
  name: "{{ realm }} border"
  copies: 11
  with: {title: Border, icon: "{{ emblem }}"}
  front: marker
  back: {extends: marker, with: {title: Embassy}}
markers:
  label: Battle and time markers
  kind: counter
  each: markers
  copies: copies
  with: {title: "{{ 'Fatigue' if number else name }}"}
  front: marker
  back: {extends: marker, with: {number: "{{ number + 1 if number else '' }}"}}

# Overlays, drawn in the map's own hexes
influence:
  label: Area-of-influence templates
  kind: tile
  file: templates
  each: settlements
  name: "{{ name }} area of influence"
  with: {title: "{{ name }} influence", note: "Radius {{ radius }}: {{ hexes | counted('hex') }}", barred: 0}
  size: &overlay "{{ max(64, boards.main.cell * (radius * 1.733 + 1.155) + 18) | round }} x {{ boards.main.cell * (2 * radius + 1) + 27 }}"
  front: overlay
spacing:
  label: Spacing template
  kind: tile
  file: templates
  name: Settlement spacing
  with:
    title: Settlement spacing
    note: Center it on a settlement. The next may go anywhere inside the line, but not beside any settlement.
    icon: home-variant
    radius: "{{ most_between + 1 }}"
    barred: "{{ fewest_between }}"
  size: *overlay
  front: overlay

# Cards
traditions:
  label: Tradition cards
  each: traditions
  front: tradition_card
  back: {extends: deck_back, with: {deck: Tradition, sign: crown}}
buildings:
  label: Building cards
  each: buildings
  front: building_card
  back: {extends: deck_back, with: {deck: "Level {{ level }} building", sign: castle}}
regiments:
  label: Sample land-unit cards
  each: regiments
  with:
    tone: "{{ fields.war.color }}"
    kind: "{{ keywords | join(' · ') }}"
    shown: [skirmishing, maneuvering, combat, stamina, speed, morale, discipline, armor, strength]
    labels: "{{ land_stats }}"
    gear: "{{ arms }}\nWeapons {{ weapons }} · Equipment {{ equipment }}"
  front: unit_card
  back: {extends: deck_back, with: {deck: Land unit, sign: sword-cross}}
ships:
  label: Sample ship cards
  each: ships
  with:
    tone: "{{ fields.sea.color }}"
    kind: "{{ size }} · {{ keywords | join(' · ') }}"
    shown: [shooting, maneuvering, combat, ram, raiding, speed, morale, loyalty, hull]
    labels: "{{ ship_stats }}"
    gear: "{{ arms }}\nWeapons {{ weapons }} · Supplies {{ supplies }}"
  front: unit_card
  back: {extends: deck_back, with: {deck: Ship, sign: sail-boat}}

# One player's records
realm_sheet: {kind: sheet, name: Realm sheet, front: realm_sheet}
settlement_sheets: {kind: sheet, name: Settlement sheet, copies: 3, front: settlement_sheet}
land_unit_sheets:
  label: Land-unit sheets
  kind: sheet
  name: Land-unit sheet
  copies: 2
  with:
    title: Land units
    sign: sword-cross
    labels: "{{ land_stats }}"
    choices: Regular, Levy or Militia. Infantry or Cavalry. Perhaps Dragoon, Skirmisher or Elite.
  front: type_sheet
ship_sheet:
  kind: sheet
  name: Ship sheet
  with:
    title: Ships
    sign: sail-boat
    labels: "{{ ship_stats }}"
    choices: Small, Medium or Large. Regular, Levy or Militia. Perhaps Raider or Elite.
  front: type_sheet
muster_roll: {kind: sheet, name: Muster roll, front: muster_roll}
trade_sheet: {kind: sheet, name: Trade sheet, front: trade_sheet}

# For the table
battle_mat:
  kind: sheet
  file: mats
  each: {side: "['Attacker', 'Defender']"}
  name: "{{ side }}'s battle mat"
  front: battle_mat
calendar: {kind: sheet, file: mats, name: Calendar, front: calendar}
