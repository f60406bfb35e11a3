# Distances are in steps. `provisional` marks a figure that this edition chose.
army_points: 1000
officers_per_army: 1
horse_points: {value: 25, provisional: yes}
axeman_trial_points: {value: 80, provisional: yes}
siege_defender_points: {value: 750, provisional: yes}
largest_army: {formula: "army_points // (units | selectattr('points') | map(attribute='points') | min)"}   # without the Commander

horse_life: 2
horse_speed: 2

melee_reach: {value: 2, provisional: yes}
minimum_range: 6       # of bows and crossbows
cover_defense: 1
height_bricks: 5       # you must be more than this much higher
height_bonus: 1
leaderless_morale: -1

siege_ladder_turns: 3
plain_ladder_turns: 1
ram_damage: 1
loading_turns: 1
catapult_shots: {value: 4, provisional: yes}

field_size: {value: 64, provisional: yes}
deployment_depth: {value: 8, provisional: yes}
ruler_steps: 24        # 24 cm fits the page; an extension covers the rest
dice_per_player: {value: 8, provisional: yes}
