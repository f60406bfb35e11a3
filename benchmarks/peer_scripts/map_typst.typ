// 40x40 map at 16 mm. No built-in tiling: sliced by hand, 11x17 squares a page. Input: csv.
#let rows = csv(sys.inputs.csv, row-type: dictionary).chunks(40)
#set page("a4", margin: (x: 17mm, y: 12mm))
#set text(font: "DejaVu Sans", size: 6pt)
#let cell(r) = grid.cell(fill: rgb(r.colour), r.coord)
#for band in rows.chunks(17) {
  for first in range(0, 40, step: 11) {
    let last = calc.min(first + 11, 40)
    page(grid(columns: (16mm,) * (last - first), rows: 16mm, stroke: .3pt, inset: 1mm,
      ..band.map(row => row.slice(first, last).map(cell)).flatten()))
  }
}
