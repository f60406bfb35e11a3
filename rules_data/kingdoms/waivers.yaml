- check: missing-value
  subject:
    - stables
    - brothel
    - armory
    - caravan_route
    - trading_dock
    - apothecary_guild
    - horse_breeders
    - lighthouse
    - explorers_guild
    - cathedral
    - port_defenses
  reason: The source names these buildings, but gives them no effect. Their cards are left for the Game Master to fill in.
