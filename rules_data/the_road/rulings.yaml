# Where the design was silent or said two things. The chapters already follow these decisions.

the_cards:
  topic: Cards and setup
  question: The design describes its cards, but lists none. Its only settlement is the Market.
  decision: Every card, clan, price and militia is ours, and is marked provisional.
hero_card:
  topic: Cards and setup
  question: Fights use a hero card that setup never hands out.
  decision: Each player takes a clan card, which serves all {{ heroes_per_clan | in_words }} brothers.
starting_state:
  topic: Cards and setup
  question: How many play, and what do they start with?
  decision: "{{ game.players }} players, with every hero at Home, no cards and no honor. Honor never falls below 0, and a hand has no limit."
laying_cards:
  topic: Cards and setup
  question: How do the first cards lie, and what if a later one has no legal place?
  decision: They lie in lines. Home is not a Road card. With no legal place, you may lay beside a card laid in this phase.
spaces:
  topic: Cards and setup
  question: How do the four spaces of a card connect?
  decision: As a crossroads. Each is one step from the other three.
monument_room:
  topic: Cards and setup
  question: A Monument sticks out from behind a card, where another card might go.
  decision: It needs an open side and keeps it. A card holds one Monument, which serves every clan.

phases:
  topic: Rounds
  question: Three phases are announced, and four are named.
  decision: There are four.
claiming:
  topic: Rounds
  question: The introduction speaks of claiming settlements, but no rule does.
  decision: Claiming is committing.
exhaustion:
  topic: Rounds
  question: What does being exhausted prevent?
  decision: A hero cannot act, but still defends. A raider does not march, and stays exhausted through Rest.
forced_return:
  topic: Rounds
  question: Does a hero sent home by an unusable roll earn honor, or cost the next roll?
  decision: Neither. A die that shows 1 counts as used.
leaving:
  topic: Rounds
  question: A settlement has two Road spaces beside it. Which does its hero step onto?
  decision: The owner chooses.
running_out:
  topic: Rounds
  question: The Road deck can run out in mid-round, and honor can tie.
  decision: Skip the draws that cannot be made, and finish the round. Tied clans share the win.

hitting:
  topic: Fights
  question: Heroes begin by hitting “at 1”. Is that only a 1, or 1 and above?
  decision: A die hits at or under the hit number. Cards raise it, to {{ highest_hit }} at most.
dice:
  topic: Fights
  question: The number of dice is never stated.
  decision: Two, unless a rule says one. One hit among them is enough.
two_damage_dice:
  topic: Fights
  question: Two dice are rolled for damage, but the table reads one.
  decision: Look up each and add them. Armor cannot take damage below 0.
low_ratings:
  topic: Fights
  question: With a rating of 1, a roll of 2 or 3 would be worth less than a roll of 1.
  decision: Every clan’s damage and armor are 2 or more.
counter:
  topic: Fights
  question: Does a defender who retaliates become the attacker for good?
  decision: No. There is one counter, which can be blocked. If it misses, the attacker rolls again.
no_fizzle:
  topic: Fights
  question: The attacker rolls until somebody hits, so heroes are easier prey than settlements.
  decision: Play it as designed, and watch whether anyone attacks settlements.
moving_back:
  topic: Fights
  question: A road that branches has no single way back.
  decision: Go toward Home by a shortest route. Arriving there earns no honor.

trouble_roll:
  topic: Raiders
  question: Who rolls for Trouble, and how often?
  decision: The first player, once a round, with two dice. The role then passes left.
raider_position:
  topic: Raiders
  question: Which space does a raider start on, and which way is an arrow read?
  decision: A space farthest from Home. Home’s middle arrow is north, and raiders stop where the road ends.
raider_attacks:
  topic: Raiders
  question: Raiders attack and deal damage, but heroes have no health.
  decision: Each raider rolls one die and hits on a {{ raider_hit }}. Each hit costs 1 honor.
raider_kinds:
  topic: Raiders
  question: Standard raiders are mentioned, and no others.
  decision: All raiders are standard.
reaching_home:
  topic: Raiders
  question: Must a raider end its march at Home to win?
  decision: No. Entering is enough.
