# A marker with a number shows the next one up on its back.
initiative: {name: Initiative, icon: flag, color: "#232f5c", copies: 1}
advantage: {name: Advantage, icon: star-four-points, color: "#232f5c", copies: 1}
readied: {name: Readied, icon: shield-check, color: "#232f5c", copies: 2}
phase: {name: Phase, icon: sword-cross, color: "#232f5c", copies: 1}
dice: {name: Dice pool, icon: dice-d10, color: "#232f5c", copies: 2}
month: {name: Month, icon: timer-sand, color: "#232f5c", copies: 1}
battle: {name: Battle, icon: fire, color: "#232f5c", copies: 2}
fatigue_1: {name: Fatigue 1, icon: water, color: "#e4dcc4", number: 1, copies: 33}
fatigue_3: {name: Fatigue 3, icon: water, color: "#cdbf9a", number: 3, copies: 22}
