# Markers that the players share. The New Orders and No leader markers are in each side’s color: see pieces.yaml.
first: {name: Goes first, icon: flag-checkered, color: "#f7c531", count: 1}
loaded: {name: Loaded, icon: target, color: "#e58a2b", count: 2}
shot: {name: Shot, icon: octagon, color: "#c9d3da", count: "{{ 2 * catapult_shots }}"}
damage: {name: Gate damage, icon: gate-alert, color: "#64401f", count: "{{ siege.gate.life }}"}
climbing: {name: Climbing, icon: ladder, color: "#9fd6e0", count: "{{ 4 * (siege_ladder_turns - 1) }}"}
