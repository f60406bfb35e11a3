# One stat of a counter, under its icon or the first `letters` of its label.
for: stat in stats
leading: 0.95
column:
  label: {text: "{{ '[icon:' ~ stat.icon ~ ']' if stat.icon else stat.label[:letters] }}", size: "{{ 6 * scale }}", bold: no}
  value: {text: "{{ stat.value }}", size: "{{ 8 * scale }}", min_size: 8}
