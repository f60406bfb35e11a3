# Each realm starts with one of each. A tradition may add a second.
ruler: {name: Ruler, icon: crown, role: "Can make treaties in person, but is easier to assassinate outside the capital."}
diplomat: {name: Diplomat, icon: feather, role: Makes and ends treaties.}
merchant: {name: Merchant, icon: sack, role: "Sets up a trade network, guards one, or tries to take one over."}
spy: {name: Spy, icon: domino-mask, role: "Listens, steals and kills, or stops others from doing so."}
general: {name: General, icon: chess-knight, role: "Leads an army, whose battles his or her traits may sway."}
admiral: {name: Admiral, icon: anchor, role: Does the same for a fleet.}
