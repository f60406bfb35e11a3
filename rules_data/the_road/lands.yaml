# The country that a Road card shows. Some Troubles name a land.
farmland: {name: Farmland, icon: barley, color: "#dfd98a"}
forest: {name: Forest, icon: pine-tree, color: "#a5c795"}
hills: {name: Hills, icon: image-filter-hdr, color: "#c6c3b8"}
marsh: {name: Marsh, icon: grass, color: "#a7cbc0"}
heath: {name: Heath, icon: flower, color: "#d3bdd3"}
lakeland: {name: Lakeland, icon: waves, color: "#afcfe6"}
