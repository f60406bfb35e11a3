# The same counter in a pale shade, or the row's `back`: text, or a picture's file.
extends: counter
defaults: {back: ""}
with: {ground: "{{ tone | tint(0.68) }}"}
change:
  square: {if: piece.shape == 'rect' and not back | string}
  disc: {if: piece.shape != 'rect' and not back | string}
draw:
  back_art: {if: back is picture, image: "{{ back }}", inset: "{{ 1.2 if piece.shape == 'rect' else 1 + across * 0.14 }}"}
  back:
    if: back | string and back is not picture
    text: "{{ back }}"
    inset: "{{ 1.2 if piece.shape == 'rect' else 1 + across * 0.14 }}"
    size: "{{ 10 * scale }}"
