# What each table's columns hold. The rows are in the files named.
gear:
  rows: gear.yaml
  columns:
    behind: {type: flag, default: no}

abilities:
  rows: abilities.yaml
  columns:
    text: template
    on_charge: {type: number, default: 0}
    against_cavalry: {type: number, default: 0}
    against_infantry: {type: number, default: 0}
    pierces: {type: number, default: 0}
    steps: {type: number, optional: yes}
    bonus: {type: number, optional: yes}
    orders: {type: number, optional: yes}
    from_defense: {type: number, default: 0}
    in_odds: {formula: on_charge + against_cavalry + against_infantry + pierces > 0}

units:
  rows: units.yaml
  columns:
    name: text
    plural: {type: text, optional: yes}
    points: {type: number, min: 0, whole: yes, better: lower, words: [price, cost]}
    life: {type: number, min: 1, whole: yes, better: higher, icon: life, words: [life points]}
    attack: {type: number, min: 0, whole: yes, better: higher, icon: sword, words: [attack dice]}
    defense: {type: number, min: 0, whole: yes, better: higher, icon: shield, words: [defense dice]}
    range: {type: number, min: 1, whole: yes, better: higher, icon: range, optional: yes, words: [reach]}
    speed: {type: number, min: 1, whole: yes, better: higher, icon: steps}
    shoots: {type: flag, default: no}
    rides: {type: choice, of: [may, never, always], default: may}
    abilities: {type: rows, of: abilities, optional: yes}
    gear: {type: rows, of: gear}
    standees: {type: number, min: 0, whole: yes, provisional: yes}
    advice: {type: template, optional: yes}
    reach: {formula: range or melee_reach, label: Range, icon: range}
    may_ride: {formula: rides == 'may'}
    support: {formula: abilities | where(in_odds=false)}
    on_charge: {formula: "abilities | sum(attribute='on_charge')"}
    against_cavalry: {formula: "abilities | sum(attribute='against_cavalry')"}
    against_infantry: {formula: "abilities | sum(attribute='against_infantry')"}
    pierces: {formula: "abilities | sum(attribute='pierces')"}
    pierces_from: {formula: "abilities | sum(attribute='from_defense')"}
    most_life: {formula: life + ranks.veteran.extra_life + (horse_life if may_ride else 0)}

ranks: ranks.yaml

siege:
  label: Siege pieces
  rows: siege.yaml
  columns:
    crew: {type: number, min: 1, optional: yes, icon: account-multiple}
    speed: {type: number, optional: yes, icon: steps}
    crew_defense: {type: number, optional: yes, icon: shield, label: Crew defense}
    attack: {type: number, optional: yes, icon: sword}
    range: {type: number, optional: yes, icon: range}
    minimum: {type: number, optional: yes, icon: arrow-collapse-left, label: Min. range}
    life: {type: number, optional: yes, icon: life}
    text: template

situations:
  rows: situations.yaml
  columns:
    charging: {type: flag, default: no}
    target_rides: {type: flag, default: no}
    attack_bonus: {type: template, default: "0"}
    defense_bonus: {type: template, default: "0"}
    attack: {formula: attack_bonus | int}
    defense: {formula: defense_bonus | int}

sides:
  rows: sides.yaml
  columns:
    labels: list

armies:
  rows: armies.yaml
  columns:
    side: {type: row, of: sides}
    troops: {type: rows, of: units}
    horses: {type: number, min: 0, whole: yes, default: 0}
    points: {formula: (troops | sum(attribute='points')) + horses * horse_points}

example_card:
  rows: example_card.yaml
  columns:
    unit: {type: row, of: units}
    hits: {type: number, min: 0}
    kills: {type: number, min: 0}
    rank: {formula: "ranks | selectattr('kills', 'le', kills) | list | last"}
    life: {formula: unit.life + rank.extra_life}

references:
  rows: references.yaml
  columns:
    text: template

markers:
  rows: markers.yaml
  columns:
    count: template

scales: scales.yaml

ruler_marks:
  rows: ruler_marks.yaml
  columns:
    at: template
    step: {formula: at | int}
