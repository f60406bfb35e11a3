// Poker cards, 3x3 on A4 with cut marks. Input: csv.
#let rows = csv(sys.inputs.csv, row-type: dictionary)
#let (w, h) = (63.5mm, 88.9mm)
#let (mx, my) = ((210mm - 3 * w) / 2, (297mm - 3 * h) / 2)
#let palette = ("#922b21", "#1f618d", "#1e8449", "#6c3483", "#9c640c").map(rgb)
#let marks = for i in range(4) {
  for y in (my - 6mm, 297mm - my + 1mm) { place(top + left, dx: mx + i * w, dy: y, line(length: 5mm, angle: 90deg, stroke: .3pt)) }
  for x in (mx - 6mm, 210mm - mx + 1mm) { place(top + left, dx: x, dy: my + i * h, line(length: 5mm, stroke: .3pt)) }
}
#set page("a4", margin: (x: mx, y: my), background: marks)
#set text(font: "DejaVu Sans", size: 9pt)
#let card(r) = block(width: w, height: h, stroke: .3pt, {
  place(rect(width: w, height: 13mm, fill: palette.at(calc.rem(int(r.cost), 5))))
  place(dx: 3mm, box(width: 47mm, height: 13mm, align(horizon, text(11pt, white, r.name))))
  place(dx: 51.5mm, dy: 2mm, circle(radius: 4.5mm, inset: 0pt, fill: white, stroke: .5pt, align(center + horizon, text(12pt, r.cost))))
  place(dx: 4mm, dy: 30mm, box(width: 55.5mm, height: 45mm, r.text))
  place(bottom + left, dx: 6mm, dy: -5mm, text(16pt, r.attack))
  place(bottom + right, dx: -6mm, dy: -5mm, text(16pt, r.defense))
})
#for sheet in rows.chunks(9) { page(grid(columns: 3, ..sheet.map(card))) }
