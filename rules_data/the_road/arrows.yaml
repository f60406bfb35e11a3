# The raiders' arrows, in the order that they are followed. Each has an outline of its own, on a 100 by 100 box.
blue:
  name: Move
  hue: Blue
  color: "#2f6fb0"
  outline: M50,0 C66,14 82,28 92,46 L72,46 L72,78 C72,106 28,106 28,78 L28,46 L8,46 C18,28 34,14 50,0 Z
  effect: The raiders only move.
yellow:
  name: Engage
  hue: Yellow
  color: "#f2c230"
  outline: M50,0 L94,46 L72,46 L72,100 L28,100 L28,46 L6,46 Z
  effect: The raiders attack any heroes on the space where they end.
red:
  name: Attack
  hue: Red
  color: "#c0302a"
  outline: M50,0 L98,54 L72,42 L72,72 L84,100 L50,86 L16,100 L28,72 L28,42 L2,54 Z
  effect: The raiders stop on the first space that they enter with a hero on it, and attack.
