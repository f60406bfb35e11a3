# The designer's army in mid-battle, for the rulebook. Rank and life are worked out from the kills.
- {name: Valdemarr Barel, unit: commander, hits: 4, kills: 3}
- {name: Swordsman 1, unit: swordsman, hits: 3, kills: 2}
- {name: Swordsman 2, unit: swordsman, hits: 2, kills: 0}
- {name: Pikeman 1, unit: pikeman, hits: 7, kills: 1}
- {name: Pikeman 2, unit: pikeman, hits: 0, kills: 0}
- {name: Archer 1, unit: archer, hits: 3, kills: 2}
- {name: Archer 2, unit: archer, hits: 1, kills: 0}
- {name: Archer 3, unit: archer, hits: 0, kills: 0}
- {name: Standard Bearer 1, unit: standard_bearer, hits: 3, kills: 0}
