# `extra_life` is the total above the unit’s printed life.
soldier: {name: Soldier, letter: S, kills: 0, extra_life: 0}
warrior: {name: Warrior, letter: W, kills: 2, extra_life: 1}
veteran: {name: Veteran, letter: V, kills: 4, extra_life: 2}
