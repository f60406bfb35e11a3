# The game's title and emblem or, where the row has one, its `back`: text, or a picture's file.
defaults: {back: ""}
fill: "{{ look.accent }}"
align: center
min_size: 8
draw:
  cover: {extends: cover, if: not back | string, inset: 4}
  back_art: {if: back is picture, image: "{{ back }}", fit: cover}
  panel:
    if: back | string and back is not picture
    inset: 3
    radius: 1.8
    padding: 3
    fill: "{{ look.paper }}"
    text: "{{ back }}"
    size: "{{ 20 if back | string | length < 30 else 12 }}"
    bold: "{{ back | string | length < 30 }}"
