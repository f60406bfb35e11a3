# turn: degrees clockwise from north, for drawing arrows.
north: {name: North, turn: 0}
east: {name: East, turn: 90}
south: {name: South, turn: 180}
west: {name: West, turn: 270}
