# The row's image, whole, or else its icon.
defaults: {image: "", icon: ""}
if: image or icon
image: "{{ image }}"
icon: "{{ icon }}"
