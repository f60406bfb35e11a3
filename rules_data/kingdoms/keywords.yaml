regular:
  name: Regular
  means: Paid, standing troops. Stationed, they cost {{ stationed_share }} of their upkeep. They mobilize in 1 month.
levy:
  name: Levy
  means: The bulk of a wartime army. They earn traits as Regulars do, but mostly need 3 or 4 months to mobilize.
militia:
  name: Militia
  means: Quick to raise, and mobilized at once. Their training is limited, and they never earn traits.
infantry: {name: Infantry, means: Troops on foot.}
cavalry: {name: Cavalry, means: "Mounted troops: strong, and dear."}
dragoon: {name: Dragoon, means: Added to Cavalry that can also dismount and fight.}
skirmisher: {name: Skirmisher, means: The only troops that can improve their Skirmishing.}
raider: {name: Raider, means: The only ships that can improve their Raiding.}
