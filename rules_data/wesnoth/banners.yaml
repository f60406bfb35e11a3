# One for each player. Two share each faction, so it can fight itself.
sun:  {name: Sun,  faction: dwarves, color: "#b23a1d", emblem: white-balance-sunny}
peak: {name: Peak, faction: dwarves, color: "#1d6fb0", emblem: triangle}
moon: {name: Moon, faction: gloam,   color: "#33224f", emblem: moon-waning-crescent}
star: {name: Star, faction: gloam,   color: "#9fcfae", emblem: star}
