# What one die is worth as damage or armor: `share` of the clan's rating, rounded down, and then `plus`.
graze: {faces: [1], share: 0, plus: 1, worth: "Always {{ plus }}"}
half: {faces: [2, 3], share: 0.5, plus: 0, worth: "Half the rating, rounded down"}
full: {faces: [4, 5], share: 1, plus: 0, worth: The full rating}
mighty: {faces: [6], share: 1, plus: 2, worth: "The full rating + {{ plus }}"}
