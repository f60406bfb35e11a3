# Title, picture, numbers, text. An element is worked out once for each set of values that it reads, so
# the colors are chosen in elements that read neither `name` nor `text`.
defaults:
  cost: ""
  type: ""
  color: ""
  icon: ""
  image: ""
  stats: []
  stats_per_line: 4
  subtitle: ""
  text: ""
  more_text: []
  flavor: ""
  # Each has a second default below. That makes an "or" with no expression to compile.
  color_or_type: "{{ color }}"
  image_or_icon: "{{ image }}"
fill: "{{ look.accent }}"
min_size: 8
draw:
  # It shows only if the accent is too pale for a white title.
  plate: {inset: 3, top: 2.4, height: 10.2, radius: 1.8, fill: "{{ look.accent | readable }}"}
  panel:
    inset: 3
    top: 13
    radius: 1.8
    fill: "{{ look.paper }}"
    draw:
      wash:
        extends: colored
        defaults: {color_or_type: "{{ type }}"}
        if: color_or_type | string
        radius: 1.8
        fill: "{{ tone | tint(0.88) }}"
  header:
    left: 4.4
    right: 3.2
    top: 3
    height: 9
    gap: 1.2
    row:
      title: {text: "{{ name }}", font: "{{ look.heading_font }}", size: 13, bold: yes, leading: 1.05, color: white}
      cost:
        if: cost | string   # Read as text, a 0 counts as filled in.
        width: auto
        height: 8.4
        radius: 4.2
        padding: 0 1.4
        fill: "#f6d675"
        text: "{{ cost }}"
        size: 13
        bold: yes
        align: center
        draw: {least_width: {width: 5.6}}
  body:
    inset: 3
    top: 13
    align: center
    column:
      band:
        extends: colored
        defaults: {color_or_type: "{{ type }}"}
        if: color_or_type | string
        draw:
          top_corners: {top: 0, bottom: 0, radius: 1.8, fill: "{{ tone }}"}
          bottom_corners: {top: 1.8, fill: "{{ tone }}"}
          type:
            text: "{{ type }}"
            padding: "{{ 0.9 if type | string else 1.8 }} 2"
            size: 8.5
            bold: yes
            align: center
            color: "{{ tone | ink_on }}"
      picture:
        extends: colored
        defaults: {image_or_icon: "{{ icon }}"}
        if: image_or_icon
        height: 20%
        grow: 24
        draw:
          frame:
            inset: 1.6
            bottom: 0
            radius: 1.2
            fill: "{{ tone | tint(0.7) }}"
            draw:
              icon: {if: not image, icon: "{{ icon }}", width: 62%, height: 84%, color: "{{ tone | readable(tone | tint(0.7)) }}"}
              image: {if: image, image: "{{ image }}", fit: cover, radius: 1.2}
              badge:
                if: image and icon
                left: 1
                top: 1
                width: 8
                height: 8
                shape: round
                fill: white
                padding: 1.2
                icon: "{{ icon }}"
      numbers:
        if: stats
        draw:
          stats: {inset: 1.6, bottom: 0, gap: 1, wrap: "{{ stats_per_line }}", align: center, row: {stat: card_stat}}
      # With no picture, the emblem stands in whatever room the text leaves.
      ornament:
        extends: colored
        defaults: {image_or_icon: "{{ icon }}", color_or_type: "{{ type }}"}
        if: not image_or_icon
        height: 0
        grow: 5
        draw:
          emblem:
            extends: emblem
            top: 22%
            bottom: 0
            width: 46%
            color: "{{ tone | tint(0.68) if color_or_type else look.accent | tint(0.8) }}"
      above_text: {height: 1, grow: 1}
      subtitle: {if: subtitle | string, text: "{{ subtitle }}", padding: 0.8 2.6, size: 10.5, bold: yes, leading: 1.14}
      text: {text: "{{ text }}", padding: 0.8 2.6, size: 10}
      more_text:
        for: label, words in more_text
        if: words | string
        text: "[b]{{ label }}:[/b] {{ words }}"
        padding: 0.8 2.6
        size: 9.5
      flavor: {if: flavor | string, text: "{{ flavor }}", padding: 0.8 2.6, size: 9, italic: yes, color: "#57524a"}
      below_text: {height: 1.2, grow: 1.15}
      provisional: {if: provisional, text: Provisional, padding: 0.6 2, size: 8, italic: yes, color: "#57524a", align: right}
