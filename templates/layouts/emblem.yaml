# The game's emblem, or a star until it has one.
with: {emblem: "{{ look.emblem }}"}
draw:
  emblem_icon: {defaults: {emblem: star-four-points}, icon: "{{ emblem }}"}
