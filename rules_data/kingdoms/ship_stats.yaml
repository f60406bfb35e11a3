# The boxes on a ship sheet. Each id is a column of ships.yaml.
months: {name: Construction Time, means: Months to build it.}
upkeep: {name: Upkeep, means: Gold for a year at sea.}
morale: {name: Morale, means: Its crew’s will to fight.}
loyalty: {name: Loyalty, means: Its crew’s patience with hardship.}
shooting: {name: Shooting, means: Counts at long range.}
maneuvering: {name: Maneuvering, means: Counts in a chase.}
combat: {name: Combat, means: Counts in a boarding.}
speed: {name: Speed, means: How fast it sails.}
ram: {name: Ram, means: Counts in a ramming.}
raiding: {name: Raiding, means: Counts in a raid.}
hull: {name: Hull Strength, means: The damage that it can survive.}
weapons: {name: Weapons, means: "A tier and a kind, for the ship or its crew."}
supplies: {name: Supplies, means: Months that it can stay at sea.}
