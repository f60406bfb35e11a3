# For the odds: rtw-print odds minifig_skirmish attack attacker=lancer target=archer situation=charge
open: {name: In the open}
charge: {name: After a charge, charging: yes}
mounted_target: {name: Target on a horse, target_rides: yes}
high_ground: {name: From high ground, attack_bonus: "{{ height_bonus }}"}
cover: {name: Target in cover, defense_bonus: "{{ cover_defense }}"}
leaderless: {name: With no leader, attack_bonus: "{{ leaderless_morale }}"}
