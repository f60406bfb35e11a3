# The glossary. The referee reports the words under `avoid`.
Active: In the fighting line, where a unit adds its stat and takes the blows.
Advantage: One free die in each of your fights, while you hold it.
Area of influence: A settlement’s own hex and those within its radius.
Army: Two or more units that march together.
Capital:
  means: Your first city, and your Ruler’s seat.
  avoid: [capitol, main city]
Casualties:
  means: Soldiers that a unit loses from its Strength.
  avoid: [causalities]
Fatigue: Each point takes 1 from the stat that a unit fights with.
Game Master: The person who runs the world, and settles whatever the rules do not.
Headquarters: The settlement where a unit was trained, and where it gathers.
Initiative: The right to enact your battle plan first.
Mobilized: In the field, and at full upkeep.
Morale:
  means: A unit’s will to stay in a battle.
  avoid: [moral]
Readied: One free die in your next fight, for having regrouped.
Reserves: Units that are at a battle, but not Active.
Stationed:
  means: Of a Regular, resting at its headquarters. Other troops are demobilized.
  avoid: [garrisoned]
Trait: A knack that the Game Master awards to a unit or an agent.
