"""40x40 map at 16 mm, sliced by hand into 11x17 pages.  Usage: map_protograf.py DATA.csv OUT.pdf"""

import csv
import sys
from pathlib import Path

from protograf import Create, Font, PageBreak, Save, Square, Text

out, data = sys.argv.pop(), sys.argv.pop()  # Create() parses sys.argv itself
Create(filename=out, paper="A4", margin_left=1.7, margin_top=1.2)
Font("DejaVu Sans")
pages = {}
for r in csv.DictReader(Path(data).read_text().splitlines()):
    (across, col), (down, row) = divmod(int(r["col"]), 11), divmod(int(r["row"]), 17)
    pages.setdefault((down, across), []).append((col * 1.6, row * 1.6, r))
for number, key in enumerate(sorted(pages)):
    if number:
        PageBreak()
    for x, y, r in pages[key]:
        Square(x=x, y=y, side=1.6, fill=r["colour"], stroke_width=0.3)
        Text(r["coord"], x=x + 0.1, y=y + 0.3, font_size=6, align="left")
Save()
