# The families that building cards are sorted into. They have no effect on play.
war: {name: War, color: "#96302c"}
commerce: {name: Commerce, color: "#8a5f0e"}
land: {name: Land, color: "#3f6b35"}
sea: {name: Sea, color: "#1d6483"}
learning: {name: Learning, color: "#3d4a94"}
faith: {name: Faith, color: "#6d3f86"}
court: {name: Court, color: "#8f3563"}
