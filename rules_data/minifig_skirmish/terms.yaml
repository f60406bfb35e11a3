# The glossary. The referee reports the words under `avoid`.
Ally: A unit of the same side.
Cavalry: Any unit on a horse.
Commander:
  means: The leader that every army gets free.
  avoid: [general, kommander]
Cover: Anything but a unit that hides part of a target from its attacker.
Crew: The units on foot that touch a siege engine and spend their turns on it.
Hit: One point of harm, marked on the army card.
Infantry: Any unit on foot.
Life:
  means: How many hits it takes to kill a unit.
  avoid: [health, hit points]
Morale: A bonus or penalty to both attack and defense.
Round: One turn for every unit on the field.
Step: The measure of distance, either one stud or one centimeter.
Turn: One unit’s move and attack.
Unit: One figure. Horses and siege pieces are not units.
