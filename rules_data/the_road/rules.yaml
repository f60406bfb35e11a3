# What must stay true as the cards change.
one_trouble_a_road:
  check: roads | map(attribute='trouble.id') | unique | list | length == len(roads)
  message: Every Road card has a Trouble of its own on the back.
four_settlements:
  each: roads
  check: "[nw.id, ne.id, sw.id, se.id] | unique | list | length == 4"
  message: The corners of a Road card are four different settlements.
even_roads:
  each: roads
  check: produce.total == 5
  message: Every Road card gives the same number of resources over its die faces.
fair_warning:
  each: troubles
  check: 1 <= march <= 3
  message: A raider laid with a new card is at least 4 spaces from Home, and one Trouble must not carry it in.
monument_honor:
  each: monuments
  check: 3 * cost.total - 3 <= honor <= 3 * cost.total - 1
  message: A Monument’s honor follows its price.
no_scarce_resource:
  each: resources
  check: 0.2 <= (roads | sum(attribute='produce'))[id] / (roads | sum(attribute='produce.total')) <= 0.3
  message: Each resource is about a quarter of what the roads give.
two_ends:
  check: len(upgrades) is even
  message: Each Upgrade card takes two rows.
