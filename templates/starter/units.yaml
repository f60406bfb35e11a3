scout:
  icon: run-fast
  attack: 0
  defense: 7
  move: 3
  copies: 2
raider:
  icon: axe-battle
  attack: 3
  defense: 8
  move: 2
  copies: 2
warden:
  icon: shield-sword
  attack: 1
  defense: 10
  move: 1
  copies: 1
