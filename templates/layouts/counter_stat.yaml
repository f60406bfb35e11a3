# One stat of a counter, under its icon or its label cut to so many `letters`.
for: stat in stats
leading: 0.95
column:
  label:
    text: >-
      {{ '[icon:' ~ stat.icon ~ ']' if stat.icon
      else stat.short[letters] if stat.short is defined and letters < stat.short | length
      else stat.label[:letters] }}
    size: "{{ 6 * scale }}"
    bold: no
  value: {text: "{{ stat.value }}", size: "{{ 8 * scale }}", min_size: 8}
