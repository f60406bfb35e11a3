charged:
  name: Charged
  icon: horseshoe
  color: "#5b3f8c"
  copies: 20
  use: Cavalry that has charged, and must miss its next turn.
newly_built:
  name: Newly built
  icon: hammer
  color: "#1f6b57"
  copies: 20
  use: A unit or engine built this turn, which cannot act yet.
breached:
  name: Breached
  icon: fire
  color: "#1f4e79"
  copies: 4
  use: A Keep that enemy units may now enter.
