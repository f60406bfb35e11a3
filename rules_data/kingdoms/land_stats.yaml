# The boxes on a land-unit sheet. Each id is a column of regiments.yaml.
months: {name: Training Time, means: Months to raise it.}
upkeep: {name: Upkeep, means: Gold for a year in the field.}
morale: {name: Morale, means: Its will to stay in a battle.}
discipline: {name: Discipline, means: Its steadiness when things go wrong.}
skirmishing: {name: Skirmishing, means: Counts in the Skirmish.}
maneuvering: {name: Maneuvering, means: Counts in the Opening Engagement.}
combat: {name: Combat, means: Counts in the Main Engagement.}
stamina: {name: Stamina, means: Counts in the Closing Engagement.}
speed: {name: Speed, means: Counts in the Withdrawal.}
armor: {name: Armor, means: A tier. It lessens casualties.}
weapons: {name: Weapons, means: "A tier and a kind, which may earn a bonus when it suits the moment."}
equipment: {name: Equipment, means: A tier. The general gear that it marches with.}
strength: {name: Strength, means: How many soldiers it has.}
