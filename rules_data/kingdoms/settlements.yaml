# radius is that of the area of influence. units and levels (of buildings) are what it gives at the start.
# projects and networks are the most that it can have at once.
city:
  name: City
  icon: castle
  population: 150,000
  radius: 2
  units: 3
  levels: 2
  projects: 3
  trade_value: 7
  networks: 8
  holds: Any buildings
town:
  name: Town
  icon: home-group
  population: 30,000
  radius: 1
  units: 2
  levels: 1
  projects: 2
  trade_value: 3
  networks: 4
  holds: Any of level 1, three of level 2
village:
  name: Village
  icon: home-variant
  population: 5,000
  radius: 0
  units: 1
  levels: 0
  projects: 1
  trade_value: 1
  networks: 2
  holds: Two of level 1
