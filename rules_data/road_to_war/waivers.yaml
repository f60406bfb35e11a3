# Findings on the designers' own numbers, which this edition prints as they are.
- check: worse-buy
  subject: battering_ram
  reason: >-
    The designers’ own numbers. The Ram takes fewer tokens than a Catapult, but more squares to harvest.
    Play it as printed, and watch whether anyone builds one.
- check: worse-buy
  subject: large_wall
  reason: >-
    A convenience piece. It covers twice the ground of a Small Wall for twice the price, though two Small Walls
    take two wins to clear.
