# The phases of a land battle, in order, and the stat that each side adds up in them.
skirmish: {name: Skirmish, stat: skirmishing, icon: bow-arrow, then: "Press, regroup or withdraw"}
opening: {name: Opening Engagement, stat: maneuvering, icon: arrow-decision, then: Loser tests Discipline}
main: {name: Main Engagement, stat: combat, icon: sword-cross, then: Loser tests Discipline}
closing: {name: Closing Engagement, stat: stamina, icon: shield-sword, then: "Loser tests Discipline, all test Morale"}
withdrawal: {name: Withdrawal, stat: speed, icon: run-fast, then: Double fatigue and casualties}
