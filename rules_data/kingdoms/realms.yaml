# Each player names a realm. These are only its color and its badge on the counters.
lily: {name: Lily, color: "#2456a6", emblem: fleur-de-lis}
unicorn: {name: Unicorn, color: "#a8232f", emblem: unicorn-variant}
owl: {name: Owl, color: "#1f6b4a", emblem: owl}
sun: {name: Sun, color: "#e9b730", emblem: white-balance-sunny}
