# The prototype mentions dwarves, but names no faction for the Dark Adept.
dwarves:
  name: Dwarves
  color: "#8a3d1c"
  emblem: dwarf
  style: A slow, well-armored host that is hard to shift from a village.
gloam:
  name: Gloam
  color: "#46346b"
  emblem: skull
  style: A quick host out of the barrows, at its best when it strikes first.
  provisional: yes
