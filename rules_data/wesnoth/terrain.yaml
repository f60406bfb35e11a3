# defense is added to the defense rolls of a unit that stands there.
# The prototype's maps show woods and mountains, but it gives them no numbers.
swamp:    {name: Swamp,    defense: -2, pattern: marsh}
water:    {name: Water,    defense: -1, pattern: waves}
grass:    {name: Grass,    defense: +0, pattern: grass}
hill:     {name: Hill,     defense: +1, pattern: hills}
woods:    {name: Woods,    defense: +1, pattern: pines, provisional: yes}
mountain: {name: Mountain, defense: +2, pattern: peaks, provisional: yes}
village:  {name: Village,  defense: +2, pattern: houses}

# These two are tiles, which the players lay during setup.
castle:   {name: Castle,   defense: +2, icon: castle-wall, color: "#e4e0d6"}
keep:     {name: Keep,     defense: +3, icon: keep, color: "#e4e0d6"}
