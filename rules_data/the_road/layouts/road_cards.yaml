# Road cards

road_space:
  shape: round
  width: 17.5
  height: 17.5
  fill: "#fbf5e2"
  stroke: "#8a6d3f"
  stroke_width: 0.5
  draw:
    cobbles: {shape: round, inset: 1.5, stroke: "#cdb98a", stroke_width: 0.5, dash: 1.265}
    prints: {icon: shoe-print, inset: 5.2, color: "#dccca2"}

settlement:
  width: 26.2
  height: 26.2
  draw:
    plate: {top: 12, radius: 1.8, fill: "#fffdf6"}
    building: {icon: "{{ town.icon }}", left: 2.4, top: 0, width: 12.6, height: 12.6, color: "{{ look.accent }}"}
    shield:
      right: 1.6
      top: 2.6
      width: 7
      height: 8.2
      path: M50,0 C66,10 84,13 100,13 V50 C100,76 76,93 50,100 C24,93 0,76 0,50 V13 C16,13 34,10 50,0 Z
      fill: "#8f2a22"
      text: "{{ militia }}"
      size: 12
      bold: yes
      color: white
    name: {text: "{{ town.name }}", top: 12.7, height: 4.6, size: 10.5, bold: yes, color: "{{ look.accent }}"}
    action: {text: "{{ town.action }}", inset: 0.8, top: 17.2, bottom: 1, size: 8.5, leading: 1.1}

scenery: {icon: "{{ land.icon }}", width: 4.6, height: 4.6}

road:
  fill: "{{ land.color }}"
  font: Fira Sans Condensed
  align: center
  min_size: 8
  draw:
    country:
      color: "{{ land.color | shade(0.3) }}"
      draw:
        nnw: {extends: scenery, left: 31.2, top: 19.8}
        nne: {extends: scenery, right: 31.2, top: 19.8}
        ssw: {extends: scenery, left: 31.2, bottom: 19.8}
        sse: {extends: scenery, right: 31.2, bottom: 19.8}
        wnw: {extends: scenery, left: 19.8, top: 31.2}
        wsw: {extends: scenery, left: 19.8, bottom: 31.2}
        ene: {extends: scenery, right: 19.8, top: 31.2}
        ese: {extends: scenery, right: 19.8, bottom: 31.2}
    crossroads:
      draw:
        verge_down: {extends: verge, width: 10}
        verge_across: {extends: verge, height: 10}
        square_verge: {extends: verge, shape: round, width: 37, height: 37}
        down: {extends: paving, width: 9}
        across: {extends: paving, height: 9}
        square: {extends: paving, shape: round, width: 36, height: 36}
        north: {extends: road_space, top: 3}
        east: {extends: road_space, right: 3}
        south: {extends: road_space, bottom: 3}
        west: {extends: road_space, left: 3}
    north_west: {extends: settlement, left: 3, top: 3, with: {town: "{{ nw }}", militia: "{{ nw_militia }}"}}
    north_east: {extends: settlement, right: 3, top: 3, with: {town: "{{ ne }}", militia: "{{ ne_militia }}"}}
    south_west: {extends: settlement, left: 3, bottom: 3, with: {town: "{{ sw }}", militia: "{{ sw_militia }}"}}
    south_east: {extends: settlement, right: 3, bottom: 3, with: {town: "{{ se }}", militia: "{{ se_militia }}"}}
    land: {text: "[icon:{{ land.icon }}] {{ land }}", top: 27, height: 3.8, width: 20, size: 8}
    name: {text: "{{ name }}", top: 30.8, height: 4.8, width: 27, size: 10, bold: yes, color: "{{ look.accent }}"}
    produce:
      with: {faces: ["{{ roll_1 }}", "{{ roll_2 }}", "{{ roll_3 }}", "{{ roll_4 }}", "{{ roll_5 }}", "{{ roll_6 }}"]}
      top: 36.2
      height: 16.6
      width: 26.5
      gap: 0.7
      row:
        face:
          for: amounts in faces
          if: amounts
          gap: 0.3
          column:
            die: {icon: "die-{{ loop.index }}", height: 6.4, color: "{{ look.accent }}"}
            gives: {for: part in amounts, gap: 0.2, column: {disc: {extends: disc, width: 4.8, height: 4.8}}}
    provisional: {extends: provisional_mark, top: 52.9}

home_arrow: {width: 9, height: 12, points: "50,0 100,50 70,50 70,100 30,100 30,50 0,50", fill: "{{ arrows.red.color }}"}

home:
  fill: "#bcd39c"
  align: center
  draw:
    verge_down: {extends: verge, width: 10, top: 0, height: 42}
    verge_across: {extends: verge, height: 10}
    palisade: {shape: round, width: 55, height: 55, stroke: "#6b4f2a", stroke_width: 3, dash: 1.44}
    yard_verge: {extends: verge, shape: round, width: 54, height: 54}
    down: {extends: paving, width: 9, top: 0, height: 42}
    across: {extends: paving, height: 9}
    yard: {shape: round, width: 53, height: 53, fill: "#fbf5e2"}
    north: {extends: home_arrow, top: 3}
    east: {extends: home_arrow, right: 3, width: 12, height: 9, rotate: 90}
    west: {extends: home_arrow, left: 3, width: 12, height: 9, rotate: 270}
    compass: {text: "[icon:navigation] North", left: 49, top: 4, width: 16, height: 5, size: 10, bold: yes, color: "{{ look.accent }}"}
    trees:
      color: "#6f9460"
      draw:
        nw: {icon: forest, left: 4, top: 5, width: 15, height: 15}
        ne: {icon: pine-tree, right: 5, top: 8, width: 12, height: 12}
        sw: {icon: pine-tree, left: 4, top: 58, width: 12, height: 12}
        se: {icon: forest, right: 4, top: 58, width: 13, height: 13}
    hall: {icon: home-group, top: 20, width: 21, height: 21, color: "{{ look.accent }}"}
    name: {extends: heading, text: Home, top: 41, height: 10, size: 26, color: "{{ look.accent }}"}
    warning: {text: "If a raider enters,\nevery clan loses.", top: 52, height: 9, size: 9.5}
    wall:
      bottom: 0
      height: 10
      fill: "{{ look.accent }}"
      draw: {words: {text: No road and no card on this side, top: 1.6, height: 5, size: 9, color: white}}

# Square cards with a title, and a pale panel below it

square_card:
  defaults: {tone: "{{ look.accent }}"}
  fill: "{{ tone }}"
  min_size: 8
  draw:
    header:
      inset: 4.5
      top: 3.2
      height: 9.6
      gap: 2
      color: white
      row:
        symbol: {icon: "{{ symbol }}", width: 7.6}
        title: {extends: heading, text: "{{ title }}", size: 16}
    panel: {inset: 4, top: 13.4, radius: 2, fill: "{{ look.paper }}", padding: 2 2.6, gap: 1.4}

caption: {size: 8, bold: yes, color: "#7a2a22", font: Fira Sans Condensed}
divider: {shape: line, height: 0, stroke: "#cdb98a"}

# One arrow. Whoever extends this repeats it for each `leg`, and names the `arrow`.
march:
  width: auto
  gap: 1.1
  padding: 0 0.8
  row:
    arrow:
      width: 12.5
      height: 12.5
      draw:
        shape: {path: "{{ arrow.outline }}", rotate: "{{ leg.resource.turn }}", fill: "{{ arrow.color }}", stroke: "#2a2320", stroke_width: 0.3}
        spaces: {text: "{{ leg.amount }}", align: center, size: 13, bold: yes, color: "{{ arrow.color | ink_on }}"}
    words: {text: "[b]{{ arrow }}[/b]\n{{ leg.resource | lower }}", width: auto, size: 8.5, font: Fira Sans Condensed}

trouble:
  extends: square_card
  with: {tone: "#3a1d1b", title: "{{ trouble.name }}", symbol: raider}
  change:
    panel:
      gap: 1
      column:
        march_caption: {extends: caption, text: 1 · RAIDERS MARCH}
        arrows:
          height: 13.4
          align: center
          row:
            blue: {extends: march, defaults: {arrow: "{{ arrows.blue }}"}, for: leg in trouble.blue}
            yellow: {extends: march, defaults: {arrow: "{{ arrows.yellow }}"}, for: leg in trouble.yellow}
            red: {extends: march, defaults: {arrow: "{{ arrows.red }}"}, for: leg in trouble.red}
        first_divider: divider
        place_caption: {extends: caption, text: 2 · RAIDERS ARRIVE}
        placement:
          height: 10
          gap: 1
          row:
            raider: {for: n in numbers(trouble.raiders), icon: raider, width: 7, color: "{{ tone }}"}
            words: {text: "Place [b]{{ trouble.raiders }}[/b], and all those waiting, on [b]{{ trouble.place }}[/b].", padding: 0 1, size: 9}
        second_divider: divider
        event_heading:
          draw:
            event_caption: {extends: caption, text: 3 · SPECIAL EVENT}
            provisional: {extends: provisional_mark, align: right}
        event:
          height: 16
          grow: 1
          gap: 2.4
          row:
            medal: {shape: round, width: 15, height: 15, fill: "#8f2a22", padding: 2.6, icon: "{{ trouble.icon }}", color: "{{ look.paper }}"}
            words: {text: "{{ trouble.event }}", size: 10}

blow_line:
  height: 5
  gap: 1.2
  row:
    label: {text: "{{ label }}", width: 17, bold: yes, align: left}
    worth: {for: blow in blows, text: "{{ (rating * blow.share) | round_down + blow.plus }}", size: 11, bold: yes}

clan:
  extends: square_card
  with: {tone: "{{ color }}", title: "{{ name }} Clan", symbol: "{{ icon }}"}
  change:
    panel:
      align: center
      column:
        ratings:
          height: 17
          gap: 2
          row:
            rating:
              for: stat in stats
              radius: 1.5
              fill: "{{ tone | tint(0.84) }}"
              padding: 1.2
              column:
                value: {text: "[icon:{{ stat.icon }}] {{ stat.value }}", grow: 1, size: 21, bold: yes, color: "{{ tone }}"}
                label: {text: "{{ stat.label }}"}
        dice:
          height: 6.5
          gap: 1.2
          row:
            label: {text: Each die, width: 17, align: left}
            faces:
              for: blow in blows
              radius: 1
              fill: "{{ tone | tint(0.84) }}"
              row: {die: {for: face in blow.faces, icon: "die-{{ face }}", width: 5.6, color: "{{ tone }}"}}
        damage: {extends: blow_line, with: {label: Damage, rating: "{{ damage }}"}}
        armor: {extends: blow_line, with: {label: Armor, rating: "{{ armor }}"}}
        rule: divider
        gift: {text: "{{ gift }}", grow: 1, size: 10}
        provisional: {extends: provisional_mark, align: right}

summary:
  extends: square_card
  defaults: {picture: ""}
  change:
    panel:
      column:
        picture: {if: picture, icon: "{{ picture }}", height: 19, color: "{{ tone }}"}
        line: {for: words in lines, text: "{{ words }}", grow: 1, size: 9.5}

round_summary:
  extends: summary
  with:
    tone: "{{ color }}"
    title: A round
    symbol: "{{ icon }}"
    lines:
      - "[b]1 Planning.[/b] Lay a Road card with a raider on it. Draw {{ cards_drawn }} inventory cards."
      - "[b]2 Adventure.[/b] Roll to move, build or attack. You may then commit a hero, and then return one home."
      - "[b]3 Trouble.[/b] A {{ trouble_roll }} or more on either die turns over a card."
      - "[b]4 Rest.[/b] Leave settlements. Ready all but raiders."
      - "[b][icon:honor] Honor.[/b] Blow landed {{ fight_honor }}, raider killed {{ raider_honor }}, settlement hit {{ raid_honor }}, each space home 1."

first_player:
  extends: summary
  with:
    title: First player
    symbol: flag-variant
    picture: "{{ look.emblem }}"
    lines:
      - "[b]Go first[/b] in the Planning and Adventure phases."
      - "[b]Roll two dice for Trouble.[/b] If either shows {{ trouble_roll }} or more, turn over the top Road card. If not, one more raider waits beside the deck."
      - "[b]Settle ties[/b], such as which card or space a Trouble means."
      - "[b]Pass this card left[/b] after the Rest phase."

arrow_summary:
  extends: square_card
  with: {title: Raider arrows, symbol: raider}
  change:
    panel:
      column:
        line:
          for: arrow in arrows
          height: 13
          grow: 1
          gap: 3
          row:
            shape: {path: "{{ arrow.outline }}", width: 11, height: 11, fill: "{{ arrow.color }}", stroke: "#2a2320", stroke_width: 0.3}
            words: {text: "[b]{{ arrow.hue }}: {{ arrow }}.[/b] {{ arrow.effect }}", size: 9.5}
        rule: divider
        note: {text: "Attacking raiders roll one die each. Each {{ raider_hit }} costs the hero’s clan 1 honor.", size: 9.5}

small_road:
  width: 11
  height: 11
  fill: "#bcd39c"
  stroke: "#8a6d3f"
  draw:
    down: {extends: paving, width: 2.4, top: 0.15, bottom: 0.15}
    across: {extends: paving, height: 2.4, left: 0.15, right: 0.15}

setup:
  extends: square_card
  with: {title: Setup, symbol: home-group}
  change:
    panel:
      padding: 3.5 2.6
      align: center
      column:
        north: {extends: small_road, for: n in numbers(cards_per_road)}
        middle:
          height: 11
          gap: 1.4
          row:
            west: {extends: small_road, for: n in numbers(cards_per_road)}
            home: {width: 11, fill: "{{ look.accent }}", padding: 1.6, icon: home-group, color: white}
            east: {extends: small_road, for: n in numbers(cards_per_road)}
        words:
          grow: 1
          size: 10
          text: >-
            Turn this card over. Lay {{ cards_per_road }} Road cards in a line from each red arrow.
            Every hero starts at Home, with no honor.
