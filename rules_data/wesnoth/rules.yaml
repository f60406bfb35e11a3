# What must stay true as the numbers change.
a_unit_for_each_face:
  each: factions
  check: units | where(faction=row) | map(attribute='number') | sort == numbers(die.sides) | list
  message: A faction has one unit for each face of the die, so that dice can stand in for counters.
one_weapon_of_a_type:
  each: units
  check: len(weapons | where(kind='melee')) == 1 and len(weapons) <= 2
  message: A card has room for one melee weapon and, at most, one ranged weapon.
a_banner_for_each_player:
  check: len(banners) >= game.players.max
  message: Each player needs a banner.
islands_match:
  each: boards
  check: >-
    row.count.village == boards.gull_rock.count.village
    and row.columns == boards.gull_rock.columns and row.rows == boards.gull_rock.rows
  message: The islands must be one size, so that they join, and have equally many villages.
room_for_a_castle:
  each: boards
  check: row.count.grass > most_castle_tiles
  message: An island needs open ground for a whole castle and its keep.
