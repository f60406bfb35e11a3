# The two lengths of a step, in mm.
studs: {name: Studs, step: 8, color: "#f7c531", shape: round}
centimeters: {name: Centimeters, step: 10, color: "#9fd6e0", shape: rect}
