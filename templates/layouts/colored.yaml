# Gives the elements inside `tone`: the row's color or, without one, a color for its type.
# The palette is Okabe and Ito's, whose colors stay apart for color-blind players.
defaults: {color: "", type: "", named_colors: ""}
with:
  palette: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442"]
  tone: >-
    {{ named_colors[(color or type) | string] if named_colors and (color or type) | string in named_colors
    else color | string if color
    else palette[(type | string | length) % 7] if type
    else look.accent }}
