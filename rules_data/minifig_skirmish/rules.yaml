army_points:
  each: armies
  check: points <= army_points
  message: An army may cost at most {{ army_points }} points.
one_officer:
  each: armies
  check: troops | where(id='officer') | length <= officers_per_army
  message: An army may have at most {{ officers_per_army | in_words }} Officer.
one_commander:
  each: armies
  check: "'commander' not in troops"
  message: Every army gets one Commander, so leave it out of the troops.
riders_for_horses:
  each: armies
  check: horses <= 1 + (troops | where(may_ride=true) | length)
  message: Each horse needs a unit that may ride it.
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
