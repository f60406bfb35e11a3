# Where a Trouble puts new raiders. Each `name` ends the sentence "Place them on…".
farthest: {name: the card farthest from Home}
newest: {name: the card that was laid last}
north_road: {name: the second card north of Home}
east_road: {name: the second card east of Home}
west_road: {name: the second card west of Home}
scout: {name: the card with the hero farthest from Home}
monument: {name: the farthest card with a Monument}
farmland: {name: the Farmland card farthest from Home}
forest: {name: the Forest card farthest from Home}
hills: {name: the Hills card farthest from Home}
marsh: {name: the Marsh card farthest from Home}
heath: {name: the Heath card farthest from Home}
lakeland: {name: the Lakeland card farthest from Home}
