# A straight-tuck box for `deck`, lying on its side on a sheet. From left to right: the glue flap, the back
# (which carries the lid and the floor), a side, the front (with a thumb notch) and the other side.
defaults: {card_thickness: 0.32, clearance: 1.5, box_title: "{{ game.title }}"}
with:
  wide: "{{ deck.width + clearance }}"
  tall: "{{ deck.height + clearance }}"
  deep: "{{ [8, deck.count * card_thickness + clearance] | max }}"
  tuck: 12
  dust: "{{ [deep, 14] | min }}"
  x0: "{{ [deep - 1, 10] | min }}"
  x1: "{{ x0 + wide }}"
  x2: "{{ x1 + deep }}"
  x3: "{{ x2 + wide }}"
  x4: "{{ x3 + deep }}"
  y0: "{{ tuck + deep }}"
  y1: "{{ y0 + tall }}"
  y2: "{{ y1 + deep }}"
  y3: "{{ y2 + tuck }}"
  notch: "{{ x2 + wide / 2 }}"
align: center
min_size: 6
draw:
  sideways:
    rotate: 90
    valign: middle
    # A column and a row, so that a box too large for the sheet is an error.
    column:
      strip:
        row:
          net:
            width: "{{ x4 }}"
            height: "{{ y3 }}"
            draw:
              # Paths are on a 100 by 100 box, so in these two their numbers are mm.
              cut:
                left: 0
                top: 0
                width: 100
                height: 100
                fill: "{{ look.paper }}"
                stroke: "{{ look.ink }}"
                path: >-
                  M0,{{ y0 + 4 }} L{{ x0 }},{{ y0 }} V{{ tuck }} h0.6 V7 q0,-7 7,-7 H{{ x1 - 7.6 }} q7,0 7,7
                  V{{ tuck }} h0.6 V{{ y0 }}
                  l1.5,-{{ dust }} H{{ x2 - 2.5 }} L{{ x2 }},{{ y0 }}
                  H{{ notch - 9 }} c1,9 17,9 18,0 H{{ x3 }}
                  l2.5,-{{ dust }} H{{ x4 - 1.5 }} L{{ x4 }},{{ y0 }} V{{ y1 }}
                  l-1.5,{{ dust }} H{{ x3 + 2.5 }} L{{ x3 }},{{ y1 }} H{{ x2 }}
                  l-2.5,{{ dust }} H{{ x1 + 1.5 }} L{{ x1 }},{{ y1 }}
                  V{{ y2 }} h-0.6 V{{ y3 - 7 }} q0,7 -7,7 H{{ x0 + 7.6 }} q-7,0 -7,-7
                  V{{ y2 }} h-0.6 V{{ y1 }} L0,{{ y1 - 4 }} Z
              folds:
                left: 0
                top: 0
                width: 100
                height: 100
                stroke: "#6b655c"
                stroke_width: 0.2
                dash: 1.2
                path: >-
                  {% for x in [x0, x1, x2, x3] %} M{{ x }},{{ y0 }} V{{ y1 }} {% endfor %}
                  {% for y in [y0, y1] %} M{{ x0 }},{{ y }} H{{ x2 }} M{{ x3 }},{{ y }} H{{ x4 }} {% endfor %}
                  {% for y in [tuck, y2] %} M{{ x0 }},{{ y }} H{{ x1 }} {% endfor %}
              glue: {text: Glue inside the far side, left: 0, width: "{{ x0 }}", rotate: 270, size: 8, color: "#6b655c"}
              face:
                for: x in [x0, x2]
                left: "{{ x + 2.5 }}"
                width: "{{ wide - 5 }}"
                top: "{{ y0 + (9 if loop.last else 2.5) }}"
                bottom: "{{ y0 + 2.5 }}"
                radius: 2.5
                fill: "{{ look.accent }}"
                draw:
                  cover: {extends: cover, inset: 2, change: {title: {text: "{{ box_title }}"}}}
                  count:
                    text: "{{ deck.count | counted('card') }}"
                    bottom: 5
                    height: 4
                    color: "{{ look.accent | ink_on }}"
              side:
                for: x in [x1, x3]
                left: "{{ x }}"
                width: "{{ deep }}"
                height: "{{ tall }}"
                rotate: 90
                padding: 1 3
                text: "{{ box_title }}"
                font: "{{ look.heading_font }}"
                size: 16
                bold: yes
                color: "{{ look.accent | readable(look.paper) }}"
              end:
                for: y in [tuck, y1]
                left: "{{ x0 }}"
                width: "{{ wide }}"
                top: "{{ y }}"
                height: "{{ deep }}"
                rotate: "{{ 180 if loop.first else 0 }}"
                padding: 1 3
                text: "{{ box_title }}"
                font: "{{ look.heading_font }}"
                size: 13
                bold: yes
                color: "{{ look.accent | readable(look.paper) }}"
              key:
                left: "{{ x2 + 2 }}"
                width: "{{ wide - 4 }}"
                top: "{{ y1 + 3 }}"
                height: 16
                valign: top
                size: 8
                color: "#6b655c"
                text: Cut the solid line. Score the dashed lines and fold them away from the print.
