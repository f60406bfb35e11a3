# Rulers, markers and labels

# Step 0 is the cut at the left end, and each step ends at the line to the right of its number.
ruler:
  fill: "{{ scale.color }}"
  font: Fira Sans Condensed
  draw:
    steps:
      top: 0
      height: 9
      row:
        step:
          for: count in numbers(first, last)
          draw:
            stud: {shape: "{{ scale.shape }}", width: 5.4, height: 5.4, radius: 0.8, fill: white, text: "{{ count }}", size: 9, bold: yes, align: center}
            tick: {if: not loop.last, right: -0.125, width: 0.25, fill: black}
    mark:
      for: mark in ruler_marks
      if: first <= mark.step <= last
      with: {low: "{{ loop.index is even }}"}
      right: "{{ (last - mark.step) * scale.step or 0.6 }}"
      top: 9
      width: 15
      height: "{{ 7.2 if low else 3.6 }}"
      draw:
        tick: {if: mark.step < last, right: -0.125, width: 0.25, fill: black}
        name: {text: "{{ mark }}", right: 0.7, bottom: 0, height: 3.2, size: 6.2, bold: yes, align: right}
    name:
      text: "[b]{{ scale }}[/b] · 1 step = {{ scale.step }} mm"
      right: 14
      width: 38
      bottom: 1.6
      height: 4
      size: 8
      align: right

marker:
  fill: "{{ color }}"
  color: "{{ color | ink_on }}"
  draw:
    icon: {icon: "{{ icon }}", top: 1.8, width: 9, height: 9}
    name: {text: "{{ name }}", inset: 1.2, top: 11.4, size: 7, min_size: 6, bold: yes, align: center, font: Fira Sans Condensed}

side_marker:
  extends: marker
  change:
    icon: {left: 1.6, top: 2.4, width: 8.4, height: 8.4}
    name: {text: "{{ title }}"}
  draw:
    emblem: {icon: "{{ emblem }}", right: 1.3, top: 1.4, width: 4.2, height: 4.2}

label:
  fill: "{{ color }}"
  draw:
    label: {text: "{{ label }}", inset: 1.2, size: 12, min_size: 8, leading: 1, bold: yes, align: center, color: white, font: Fira Sans Condensed}
    # Tells 6 from 9, and b from q.
    foot: {bottom: 1.2, width: 3, height: 0.25, fill: white}

# Standees

troop_standee:
  fill: "{{ color }}"
  font: Fira Sans Condensed
  bold: yes
  align: center
  leading: 0.95
  color: white
  draw:
    window: {inset: 1.2, bottom: 6.4, radius: 1, fill: white}
    figure: {extends: figure, top: 2, width: 20.2, height: 25.25}
    emblem: {icon: "{{ emblem }}", left: 1.2, bottom: 1.6, width: 3.6, height: 3.6}
    name: {text: "{{ unit }}", left: 5, right: 1.2, bottom: 1.2, height: 4.8, size: 7.5, min_size: 6}
    label: {if: label, text: "{{ label }}", right: 1.1, top: 1.1, width: 5, height: 4.6, radius: 0.8, fill: "{{ color }}", size: 10}

scenery_standee:
  fill: "#5d6b52"
  draw:
    window: {inset: 1.2, bottom: 5.2, radius: 1, fill: white}
    art: {image: "art/{{ id }}.svg", inset: 2, bottom: 5.6}
    name: {text: "{{ name }}", bottom: 1.2, height: 3.6, size: 8, bold: yes, align: center, color: white, font: Fira Sans Condensed}
