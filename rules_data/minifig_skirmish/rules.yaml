army_points:
  each: armies
  check: points <= army_points
  message: "{{ name }} costs {{ points }} points, and the limit is {{ army_points }}."
one_officer:
  each: armies
  check: troops | where(id='officer') | length <= officers_per_army
  message: "{{ name }} has too many Officers. The limit is {{ officers_per_army }}."
one_commander:
  each: armies
  check: "'commander' not in troops"
  message: Every army gets one Commander, so leave it out of the troops.
riders_for_horses:
  each: armies
  check: horses <= 1 + (troops | where(may_ride=true) | length)
  message: "{{ name }} has more horses than units that may ride them."
enough_labels:
  each: sides
  check: len(labels) >= largest_army
  message: An army of the cheapest unit needs {{ largest_army }} labels.
shooters_have_room:
  each: units
  where: shoots
  check: range > minimum_range
  message: A bow must reach beyond its minimum range.
ladders_halve_evenly:
  each: units
  where: rides != 'always'
  check: speed % 2 == 0
  message: Speed is halved on a ladder, so it must be even.
