# Resources last only for the Build that produces them, so they have no tokens.
food: {name: Food, icon: food, color: "#3f7d34"}
tools: {name: Tools, icon: tools, color: "#4d5866"}
wisdom: {name: Wisdom, icon: wisdom, color: "#6a4596"}
gold: {name: Gold, icon: gold, color: "#a86a00"}
