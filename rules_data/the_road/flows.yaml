# Each flow is drawn as a flowchart. Those named in contests.yaml give the odds too.
hero_fight:
  title: A hero fight
  steps:
    attack:
      do: "[b]Attack.[/b] The attacker rolls two dice to hit."
      roll: 2d6
      keep: lowest
      branches:
        Hit: {to: block, when: roll <= attacker_hit}
        Miss: retaliate
    block:
      do: "[b]Block.[/b] The defender rolls one die to hit."
      roll: d6
      branches:
        Miss: {to: attacker_lands, when: roll > defender_hit}
        Hit: blocked
    retaliate:
      do: "[b]Retaliate.[/b] The defender rolls one die to hit."
      roll: d6
      branches:
        Hit: {to: counter, when: roll <= defender_hit}
        Miss: attack
    counter:
      do: "[b]Counter.[/b] The defender rolls two dice to hit."
      roll: 2d6
      keep: lowest
      branches:
        Hit: {to: block_counter, when: roll <= defender_hit}
        Miss: attack
    block_counter:
      do: "[b]Block.[/b] The attacker rolls one die to hit."
      roll: d6
      branches:
        Miss: {to: defender_lands, when: roll > attacker_hit}
        Hit: counter_blocked
    attacker_lands:
      end: The attacker lands a blow, and gains {{ fight_honor }} honor.
    defender_lands:
      end: The defender lands a blow, and gains {{ fight_honor }} honor.
    blocked:
      end: Blocked. The fight is over.
    counter_blocked:
      end: Blocked. The fight is over.
      outcome: blocked

raider_fight:
  title: Attacking raiders
  steps:
    attack:
      do: Roll two dice to hit.
      roll: 2d6
      keep: lowest
      branches:
        Hit: {to: damage, when: roll <= starting_hit + bonus}
        Miss: answer
    damage: Roll two dice for damage. Each point exhausts a ready raider, or kills an exhausted one.
    hit:
      end: Gain {{ raider_honor }} honor for each kill.
    answer: Roll one die for each raider on the space.
    miss:
      end: Lose 1 honor for each {{ raider_hit }} rolled.

raid:
  title: Attacking a settlement
  steps:
    attack:
      ask: Roll two dice. Do you hit?
      branches: {Hit: damage, Miss: repelled}
    damage: Gain {{ raid_honor }} honor, and roll two dice for damage.
    militia:
      ask: Is the damage at least the militia?
      branches: {"Yes": sacked, "No": held}
    sacked:
      end: You may use its action without committing.
    held:
      end: Nothing more happens.
    repelled:
      end: Move your hero back {{ raid_knockback }} space, and exhaust him.

trouble:
  title: The Trouble phase
  steps:
    roll:
      do: The first player rolls two dice.
      roll: 2d6
      keep: highest
      branches:
        "Either is {{ trouble_roll }} or more": {to: reveal, when: roll >= trouble_roll}
        Neither is: quiet
    reveal: Turn over the top Road card. Every ready raider follows its arrows, from left to right.
    place: Place its new raiders, and all that were waiting.
    trouble:
      end: Carry out its special event.
    quiet:
      end: One more raider waits beside the deck.
