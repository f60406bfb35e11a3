# Where the source was silent or said two things. The chapters already follow these decisions.

spacing:
  topic: Setup
  question: No more than four settlements can all stand close enough to each other.
  decision: The greatest distance counts only to the nearest one, and all must form one chain.
radius:
  topic: Setup
  question: What does an area of influence’s number count?
  decision: It is a radius. The settlement’s own hex is always inside.
territory:
  topic: Setup
  question: Which land is yours, and who lives on it?
  decision: >-
    All your areas of influence together. Their people are the rural class, counted apart from the settlements.
agents:
  topic: Setup
  question: Traditions give extra agents. Extra to what?
  decision: Each realm starts with one of every kind.
neighbors:
  topic: Setup
  question: Which realms are a Diplomatic realm’s neighbors?
  decision: Those whose land touches its own or, if none does, the one with the nearest capital.
renown:
  topic: Setup
  question: Do the units of Soldiers of Renown count toward your starting force?
  decision: No. They are extra, as those of Horde Tactics are.
names:
  topic: Setup
  question: Some things have two or three names.
  decision: >-
    This edition says capital, Craftsmen Guild, Coliseum, Metal Ore, Morale, Rout and casualties. A keyword describes
    a unit; a type is one of your designs.

turn:
  topic: The realm
  question: Time is given in turns, months and years.
  decision: A turn is a month.
winning:
  topic: The realm
  question: How many play, and who wins?
  decision: The campaign is open-ended. This kit has pieces for {{ realms | length | in_words }} realms.
prices:
  topic: The realm
  question: Discounts are given, but no prices, building times or tax formula.
  decision: They are the Game Master’s to set. The ones in this edition are provisional.
blanks:
  topic: The realm
  question: Some buildings have no effect.
  decision: Nobody may build one until the Game Master has written it.
level_three:
  topic: The realm
  question: May a town have a level 3 building?
  decision: No. Only a city may.
scales:
  topic: The realm
  question: Food, happiness, unrest, religion and defense have no scale.
  decision: Keep them as notes for the Game Master. A forest hex yields 1 resource.
treaties:
  topic: The realm
  question: May a Ruler make a binding treaty?
  decision: Yes, just as a Diplomat or an Embassy can.
networks:
  topic: The realm
  question: There are two limits on trade networks.
  decision: One caps those that touch a settlement, and the other those that you own. A Merchant sets up each.
luxuries:
  topic: The realm
  question: The Monastery makes as much as the Salt Mine and the Marble Quarry, on any land.
  decision: >-
    The outputs stand. Salt also counts as a resource, and the Monastery has the highest price of the three.
    The Game Master may wish to limit how many are taken free at setup.

upkeep:
  topic: Units
  question: Upkeep is due in the field, yet resting troops get discounts on it.
  decision: Stationed Regulars pay {{ stationed_share }}. Demobilized Levies and Militia pay nothing.
recruiting:
  topic: Units
  question: Is the cost of recruiting the same as upkeep?
  decision: "Yes: pay one year’s upkeep."
elite:
  topic: Units
  question: What does Elite do?
  decision: The Game Master gives that type better stats.
dragoons:
  topic: Units
  question: The steps for designing a unit never offer Dragoons.
  decision: Any Cavalry may add the keyword.
tiers:
  topic: Units
  question: How many tiers of gear are there?
  decision: They run from 1 to {{ top_tier }}. The top one needs a Metalworkers Guild.
hunting:
  topic: Units
  question: Which stat do Hunting Grounds raise?
  decision: Skirmishing.

die:
  topic: Battle
  question: Which die is rolled?
  decision: A {{ die }}. This is a guess, which suits the size of the Morale penalties.
scouting:
  topic: Battle
  question: No unit has a stat for scouting.
  decision: Add up the Skirmishing of your Skirmishers.
ties:
  topic: Battle
  question: What happens on a tie?
  decision: In scouting, roll off. In a fight, neither side has lost.
pool:
  topic: Battle
  question: Do spent dice come back, and who has the Initiative later on?
  decision: The pool refills with each new cycle of phases. The Initiative stays until it is passed.
advantage:
  topic: Battle
  question: Does the Advantage last a phase, or longer?
  decision: One phase if it came from canceling a plan. Otherwise it lasts until the enemy gains the Initiative.
plans:
  topic: Battle
  question: What is a battle plan?
  decision: Free text, which the Game Master judges.
undefined:
  topic: Battle
  question: Fatigue, Readied and casualties are never defined.
  decision: >-
    A point of fatigue takes 1 from the fighting stat. Readied is one die. The table of casualties is provisional.
reactions:
  topic: Battle
  question: When does an army escape from a Skirmish?
  decision: At once if it is not pressed, and otherwise if it passes its tests.
modifiers:
  topic: Battle
  question: If all pass Discipline, do they still lose Morale? And where does a penalty go?
  decision: The gain replaces the loss. A penalty comes off the stat, never off the die.
no_reserves:
  topic: Battle
  question: Who covers a withdrawal if there are no Reserves?
  decision: Nobody. If the enemy pursues, it is a Rout.
