"""16 mm counters with mirrored backs.  Usage: counters_protograf.py DATA.csv OUT.pdf"""

import sys

from protograf import (
    Counter,
    CounterBack,
    CounterSheet,
    Create,
    Data,
    Font,
    S,
    Save,
    T,
    circle,
    rectangle,
    rhombus,
    square,
    text,
    triangle,
)

out, data = sys.argv.pop(), sys.argv.pop()  # Create() parses sys.argv itself
Create(filename=out, paper="A4", margin_left=1.69, margin_right=1.69, margin_top=1.2, margin_bottom=1.2)
Font("DejaVu Sans")
rows = Data(filename=data)
CounterSheet(width=1.6, height=1.6, copy="copies")
ink = {"cx": 0.8, "cy": 0.8, "fill_stroke": "black"}
# One S() per colour: in 0.6.0 rectangle(fill=T("{{colour}}")) paints every counter in the first row's colour.
face = [
    *(
        S(f"{{{{ colour == '{c}' }}}}", rectangle(x=0, y=0, width=1.6, height=1.6, fill=c, stroke_width=0.3))
        for c in sorted({r["colour"] for r in rows})
    ),
    text(text=T("{{label}}"), x=0.8, y=0.32, font_size=6),
    S("{{ shape == 'circle' }}", circle(radius=0.25, **ink)),
    S("{{ shape == 'square' }}", square(side=0.5, **ink)),
    S("{{ shape == 'triangle' }}", triangle(side=0.5, **ink)),
    S("{{ shape == 'diamond' }}", rhombus(width=0.5, height=0.5, **ink)),
]
Counter("all", *face, text(text=T("{{attack}}-{{defense}}-{{move}}"), x=0.8, y=1.45, font_size=8))
CounterBack("all", *face, text(text=T("{{defense}}-{{attack}}-{{move}}"), x=0.8, y=1.45, font_size=8))
Save()
