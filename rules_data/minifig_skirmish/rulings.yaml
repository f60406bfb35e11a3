# Where the original rules were silent or said two things. The chapters already follow these decisions.
sequence:
  topic: The battle
  question: No setup, order of play or way to win is given.
  decision: Deploy at the edges, roll for first place, and let the sides play in order. The last army standing wins.
turn_and_round:
  topic: The battle
  question: Turn and round are used for each other.
  decision: A turn belongs to one unit. A round is a turn for every unit, and New Orders are counted by the round.
third_side:
  topic: The battle
  question: Three sides are mentioned, but only two have labels.
  decision: The third uses {{ sides.green.labeled_with }}.
moving_and_sight:
  topic: The battle
  question: What stops a move or a shot?
  decision: Enemies and walls stop a move. Only scenery blocks sight or gives cover.
ties:
  topic: Attacks
  question: What if two dice are equal, or the defender has dice to spare?
  decision: A tie is blocked. Spare defense dice do nothing.
dice_per_attack:
  topic: Attacks
  question: Are attack and defense limits for a whole turn?
  decision: No. They are the dice for each attack, and bonuses may raise them. Neither falls below zero.
example_dice:
  topic: Attacks
  question: The original example credits a hit to the die that lost.
  decision: The first and third dice hit. The total stands.
melee:
  topic: Attacks
  question: Melee reach is judged by eye.
  decision: It is {{ melee_reach }} steps. Bows and crossbows have no melee attack, and must back away to shoot.
pike:
  topic: Attacks
  question: The Pikeman has a range. Does it count as shooting?
  decision: No. It has no minimum range, and may move and attack.
piercing:
  topic: Attacks
  question: Does piercing look at printed defense, or at the total?
  decision: At the total, after every bonus and penalty.
auras:
  topic: Units
  question: Whom do National Sign and Shield Wall help, and do they add up?
  decision: Other allies only. A Commander and a Standard Bearer add up, but two units of one kind do not.
officer:
  topic: Units
  question: Is morale lost when the Commander dies but the Officer lives?
  decision: No. It is lost only when both are dead.
rank_life:
  topic: Units
  question: Every Soldier is said to have the same life, though some units have more.
  decision: Ranks add to printed life. The sample army card, which forgot its promotions, is corrected here.
names:
  topic: Units
  question: The leader, one unit and one ability each go by several names.
  decision: They are the Commander, the Two-handed Swordsman and Shield Wall.
prices:
  topic: Units
  question: The prices were only a suggestion, and some are steep.
  decision: They stand. See the notes on the Axeman, the Crossbowman and the Pikeman.
cavalry:
  topic: Horses
  question: Who is cavalry, and who is infantry?
  decision: Any unit on a horse is cavalry. All others are infantry.
horse_price:
  topic: Horses
  question: A horse has no price, so everyone would ride.
  decision: It costs {{ horse_points }} points. A Lancer’s price, life and speed already include its horse.
mounting:
  topic: Horses
  question: How do you get on and off?
  decision: Either takes a whole turn. Dismounting never kills a unit.
ram:
  topic: Sieges
  question: One sentence lets a Ram strike as it arrives, and another forbids it.
  decision: It first strikes in the next round.
engines:
  topic: Sieges
  question: Siege engines have no price, life or defense.
  decision: The scenario gives them out, and they cannot be destroyed. Agree on a catapult’s shots first.
catapult_crew:
  topic: Sieges
  question: What does a catapult’s crew need, and get?
  decision: >-
    It takes {{ siege.mobile_catapult.crew }} to push or shoot a mobile one and {{ siege.fixed_catapult.crew }} to
    shoot a fixed one. They get no extra defense, and their morale does not change the shot.
