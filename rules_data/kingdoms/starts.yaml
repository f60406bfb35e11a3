# Only the settlements are typed. game.yaml works out each option's people, units, buildings and trade.
one: {name: Option One, cities: 1, towns: 3, villages: 3}
two: {name: Option Two, cities: 1, towns: 0, villages: 10}
three: {name: Option Three, cities: 2, towns: 1, villages: 0}
