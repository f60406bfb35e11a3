# What must stay true when the numbers change.
written_buildings_have_prices:
  each: buildings
  where: effect
  check: cost > 0 and months > 0 and cost % months == 0
  message: A building with an effect needs a price that divides evenly among its months.
goods_repay_slowly:
  each: buildings
  where: goods
  check: 3 <= cost / (trade_value * gold_per_value * domestic_share) <= 6
  message: Goods should repay their building in three to six years of domestic trade.
defense_follows_level:
  each: buildings
  where: defense
  check: defense == level * buildings.fortifications.defense
only_skirmishers_shoot:
  each: regiments
  check: skirmishing <= 3 or 'skirmisher' in keywords
  message: Give it the Skirmisher keyword, or less Skirmishing.
armor_never_saves_all: casualties.won.soldiers > top_tier * armor_saves
starts_can_pay_their_troops:
  each: starts
  check: population * wealth_per_head * usual_tax >= units * regiments.men_at_arms.upkeep * stationed_share
  message: At the usual tax, the settlements alone should pay for a starting force of stationed Men-at-Arms.
