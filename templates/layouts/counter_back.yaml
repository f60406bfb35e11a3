# The same counter in a pale shade, or the row's `back` text.
extends: counter
defaults: {back: ""}
with: {ground: "{{ tone | tint(0.68) }}"}
change:
  square: {if: piece.shape == 'rect' and not back | string}
  disc: {if: piece.shape != 'rect' and not back | string}
draw:
  back:
    if: back | string
    text: "{{ back }}"
    inset: "{{ 1.2 if piece.shape == 'rect' else 1 + across * 0.14 }}"
    size: "{{ 10 * scale }}"
