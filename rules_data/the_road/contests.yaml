# Each contest runs a flow of flows.yaml, so a flowchart and its odds cannot disagree.
# A bonus is what cards add to a hit number.
hero_fight:
  title: Hero fight
  roles:
    attacker_bonus: &bonus {from: "numbers(0, highest_hit - starting_hit)", default: 0}
    defender_bonus: *bonus
  let:
    attacker_hit: starting_hit + attacker_bonus
    defender_hit: starting_hit + defender_bonus
  flow: hero_fight
  success: attacker_lands

raider_fight:
  title: Attack on raiders
  roles: {bonus: *bonus}
  flow: raider_fight
  success: hit

trouble:
  title: Trouble roll
  flow: trouble
  success: trouble
