# What the referee needs to follow the resources.
price: cost
start: starting_stockpile
income: [harvest, critical]
refunds: salvage
tokens: tokens
worth: 1 / harvest   # so that prices compare in squares harvested
