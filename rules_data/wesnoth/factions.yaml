# The prototype mentions dwarves, but names no faction for the Dark Adept.
dwarves:
  name: Dwarves
  color: "#8a3d1c"
  emblem: dwarf
  style: Slow, well armored and hard to shift from a village.
gloam:
  name: Gloam
  color: "#46346b"
  emblem: skull
  style: Quick and brittle, and at its best when it strikes first.
  provisional: yes
