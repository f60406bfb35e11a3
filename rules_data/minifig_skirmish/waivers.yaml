- check: worse-buy
  subject: axeman
  reason: >-
    The designer’s own price, offered only as a suggestion. It prints as given, and the rulebook warns
    players that the Swordsman is the better buy.
