# Counters and tiles, in mm. The look is a sea chart: dark ink, parchment, and gold for leaders.

unit_counter:
  with: {ink: "{{ banner.color | ink_on }}"}
  fill: "{{ banner.color }}"
  color: "{{ ink }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  leading: 1
  size: 8
  draw:
    band: {if: false, inset: 0.9, top: 0.9, height: 3.1, radius: 0.6, fill: "#f0c75a"}
    name: {text: "{{ name }}", inset: 1.2, height: 2.6, top: 1.2, size: 6}
    picture: {icon: "{{ icon }}", left: 1.2, top: 4.2, width: 7.9, height: 7.6}
    move: {text: "{{ move }}[icon:shoe-print]", right: 1.2, top: 4.6, width: 6.4, height: 3, align: right}
    defense: {text: "{{ defense }}[icon:shield]", right: 1.2, top: 8.2, width: 6.4, height: 3, align: right}
    tag:
      left: 1.2
      bottom: 1.2
      width: 7.9
      height: 2.9
      radius: 0.6
      fill: "{{ ink }}"
      color: "{{ ink | ink_on }}"
      text: "{{ number }}{{ letter }}"
    emblem: {icon: "{{ banner.emblem }}", right: 1.2, bottom: 1.2, width: 2.9, height: 2.9}

done_counter:
  extends: unit_counter
  with: {ink: "#2b2b2b"}
  fill: "{{ banner.color | tint(0.72) }}"
  change:
    move: {text: Done, size: 7}

leader_counter:
  extends: unit_counter
  change: &crowned
    band: {if: true}
    name: {color: black}
    defense: {text: "{{ (defense + leader_bonus) | signed }}[icon:shield]"}
    tag: {text: "[icon:crown] {{ mark }}", fill: "#f0c75a", color: black}

done_leader:
  extends: done_counter
  change: *crowned

# ---- Tiles

ground_tile:
  fill: "{{ banner.color }}"
  font: Fira Sans Condensed
  bold: yes
  leading: 1
  color: "{{ look.accent }}"
  draw:
    panel:
      inset: 1.4
      radius: 0.8
      fill: "{{ look.paper }}"
      draw:
        picture: {icon: "{{ ground.icon }}", top: 0.8, width: 11, height: 11}
        emblem: {icon: "{{ banner.emblem }}", left: 0.5, top: 0.5, width: 2.8, height: 2.8}
        name: {text: "{{ ground }} {{ ground.defense }}", bottom: 0.5, height: 3.2, size: 8, align: center}

flag:
  extends: ground_tile
  change:
    picture:
      icon: pennant
      draw:
        device: {icon: "{{ banner.emblem }}", left: 2.7, top: 2.1, width: 4.2, height: 4.2, color: "{{ look.paper }}"}
    emblem: {if: false}
