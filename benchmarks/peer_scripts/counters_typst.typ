// 16 mm counters, 11x17 on A4, each front page followed by its mirrored back. Input: csv.
#let rows = csv(sys.inputs.csv, row-type: dictionary)
#set page("a4", margin: (x: 17mm, y: 12mm))
#set text(font: "DejaVu Sans", size: 6pt)
#let shapes = (
  circle: circle(radius: 2.5mm, fill: black),
  square: square(size: 5mm, fill: black),
  triangle: polygon(fill: black, (0mm, 5mm), (2.5mm, 0mm), (5mm, 5mm)),
  diamond: polygon(fill: black, (0mm, 2.5mm), (2.5mm, 0mm), (5mm, 2.5mm), (2.5mm, 5mm)),
)
#let face(r, stats) = block(width: 16mm, height: 16mm, fill: rgb(r.colour), stroke: .3pt, {
  place(top + center, dy: 1.5mm, r.label)
  place(center + horizon, shapes.at(r.shape))
  place(bottom + center, dy: -1.5mm, text(8pt, stats.join("-")))
})
#let all = rows.map(r => (r,) * int(r.copies)).flatten()
#for sheet in all.chunks(11 * 17) {
  page(grid(columns: 11, ..sheet.map(r => face(r, (r.attack, r.defense, r.move)))))
  page({
    set text(dir: rtl)
    grid(columns: 11, ..sheet.map(r => { set text(dir: ltr); face(r, (r.defense, r.attack, r.move)) }))
  })
}
