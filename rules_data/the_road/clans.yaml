bear:
  name: Bear
  icon: paw
  color: "#8a4a1c"
  damage: 4
  armor: 2
  gift: "[b]Roar.[/b] When your hero misses raiders, they roll one die fewer against you."
heron:
  name: Heron
  icon: feather
  color: "#1f6ea6"
  damage: 2
  armor: 4
  gift: "[b]Long stride.[/b] When you move, a die that shows 1 may move a hero 1 space."
adder:
  name: Adder
  icon: snake
  color: "#2c7a45"
  damage: 3
  armor: 3
  gift: "[b]Ambush.[/b] Once a round, reroll one die when you attack a settlement."
owl:
  name: Owl
  icon: owl
  color: "#74418f"
  damage: 3
  armor: 2
  gift: "[b]Foresight.[/b] Once a round, reroll one die when you build."
