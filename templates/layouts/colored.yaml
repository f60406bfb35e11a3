# Gives the elements inside `tone`: the row's color or, without one, a color for its type.
# The palette is Okabe and Ito's, whose colors stay apart for color-blind players, and then its dark shades.
defaults: {color: "", type: "", named_colors: ""}
with:
  palette: ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442",
            "#0f425d", "#77560d", "#0f5540", "#6b4558", "#365f76", "#6f390d", "#7b752a"]
  tone: >-
    {{ named_colors[(color or type) | string] if named_colors and (color or type) | string in named_colors
    else color | string if color
    else palette[look.turn[type | string] % 14] if type
    else look.accent }}
