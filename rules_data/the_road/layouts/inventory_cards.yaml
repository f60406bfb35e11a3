# Inventory cards. All have one edge color, so that nine butt together on a page.

# A road that winds over hills, behind the card's own icon.
landscape:
  clip: yes
  fill: "{{ tone | tint(0.82) }}"
  draw:
    sun: {shape: round, right: 5, top: 3, width: 7, height: 7, fill: "#fffaea"}
    far_hills: {path: "M0,62 C12,44 24,46 38,60 C56,74 74,40 100,56 V100 H0 Z", fill: "{{ tone | tint(0.68) }}"}
    near_hills: {path: "M0,82 C22,70 50,72 72,76 C84,78 92,72 100,70 V100 H0 Z", fill: "{{ tone | tint(0.52) }}"}
    track: {path: "M88,75 C76,82 104,86 90,100 H68 C90,88 70,82 85,76 Z", fill: "#fffaea"}
    picture: {icon: "{{ icon }}", top: 8%, bottom: 8%, width: 26, color: "{{ tone | shade(0.35) }}"}

title_bar:
  height: 9
  fill: "{{ tone }}"
  padding: 0 2
  color: white
  row:
    title: {extends: heading, text: "{{ name }}", size: 13.5}

price_bar:
  height: 9
  padding: 0 2
  gap: 1.5
  fill: "#e9dfc3"
  align: left
  row:
    label: {text: Cost, width: auto, bold: yes}
    price: price
    provisional: {extends: provisional_mark, width: auto}

inventory_card:
  fill: "{{ look.accent }}"
  min_size: 8
  draw:
    panel: {inset: 3, radius: 2, clip: yes, fill: "{{ look.paper }}", align: center}

# The ability is at the top, which shows from behind a Road card.
monument:
  extends: inventory_card
  change:
    panel:
      column:
        title: title_bar
        ability: {text: "{{ ability }}", height: 18, padding: 1 2.4, size: 10}
        scene:
          extends: landscape
          grow: 1
          draw:
            seal:
              left: 1.5
              top: 1.5
              width: 13
              height: 13
              shape: round
              fill: "#f2c230"
              stroke: "{{ tone }}"
              stroke_width: 0.4
              draw:
                honor: {text: "{{ honor }}", top: 1, height: 7, size: 17, bold: yes}
                word: {text: honor, top: 7.2, height: 3.6, size: 8, font: Fira Sans Condensed}
        price: price_bar
        resource:
          height: 9
          fill: "{{ resource.color }}"
          text: "Or lay as [b][icon:{{ resource.icon }}] {{ resource | lower }}[/b]"
          size: 11
          color: white

event:
  extends: inventory_card
  change:
    panel:
      column:
        title: title_bar
        scene: {extends: landscape, height: 29}
        price: price_bar
        when: {text: "{{ when }}", height: 12, padding: 0 2.4, valign: bottom, size: 10.5, bold: yes, leading: 1.1, color: "{{ tone }}"}
        ability: {text: "{{ ability }}", height: 14, grow: 1, padding: 1.2 2.4, valign: top, size: 11}
        reroll: {text: "[icon:dice-multiple] Or discard to reroll one die", height: 6.5, size: 9, fill: "{{ tone }}", color: white}

upgrade_end:
  height: 50%
  column:
    title: {extends: title_bar, change: {title: {text: "{{ end.name }}"}}}
    body:
      grow: 1
      padding: 1 2
      gap: 2
      row:
        medal: {shape: round, width: 15, height: 15, padding: 2.4, fill: "{{ tone | tint(0.78) }}", icon: "{{ end.icon }}", color: "{{ tone | shade(0.35) }}"}
        ability: {text: "{{ end.ability }}", size: 10, align: left}
    price: {extends: price_bar, with: {cost: "{{ end.cost }}"}}

upgrade:
  extends: inventory_card
  change:
    panel:
      draw:
        upper: {extends: upgrade_end, top: 0, with: {end: "{{ ends | first }}"}}
        lower: {extends: upgrade_end, bottom: 0, rotate: 180, with: {end: "{{ ends | last }}", tone: "#2f7068"}}
        middle: {height: 0.8, fill: "{{ look.accent }}"}

deck_back:
  fill: "{{ look.accent }}"
  align: center
  color: "{{ tone }}"
  draw:
    panel:
      inset: 4
      radius: 2
      clip: yes
      fill: "{{ tone | tint(0.82) }}"
      draw: {country: {extends: landscape, bottom: 0, height: 30, change: {picture: {if: false}, sun: {if: false}}}}
    medal: {shape: round, top: 11, width: 32, height: 32, padding: 5.6, fill: "{{ tone }}", icon: "{{ emblem }}", color: white}
    deck: {extends: heading, text: "{{ deck }}", top: 45, height: 11, size: 24}
    game: {text: "{{ game.title }}", top: 55.5, height: 6, size: 11}
