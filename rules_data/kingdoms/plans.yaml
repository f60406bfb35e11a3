# For a player who has no plan of their own.
charge: {name: Charge, cancels: flank, means: Strike the center before they can spread out.}
flank: {name: Flank, cancels: hold, means: March round the end of a line that stands still.}
hold: {name: Hold, cancels: charge, means: Close ranks and let them come.}
