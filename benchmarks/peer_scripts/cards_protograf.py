"""Poker cards, 3x3 on A4 with cut marks.  Usage: cards_protograf.py DATA.csv OUT.pdf"""

import sys

from protograf import Card, Create, Data, Deck, Font, Save, T, circle, rectangle, text

out, data = sys.argv.pop(), sys.argv.pop()  # Create() parses sys.argv itself
Create(filename=out, paper="A4", margin_left=0.96, margin_right=0.96, margin_top=1.5, margin_bottom=1.4)
Font("DejaVu Sans")
Data(filename=data)
Deck(width=6.35, height=8.89, grid_marks=True, grid_marks_length=0.5)
band = T('{{ ["#922b21", "#1f618d", "#1e8449", "#6c3483", "#9c640c"][cost|int % 5] }}')
Card(
    "all",
    rectangle(x=0, y=0, width=6.35, height=1.3, fill_stroke=band),
    text(text=T("{{name}}"), x=0.3, y=0.8, font_size=11, stroke="white", align="left"),
    circle(cx=5.6, cy=0.65, radius=0.45, fill="white", stroke="black"),
    text(text=T("{{cost}}"), x=5.6, y=0.8, font_size=12),
    text(text=T("{{text}}"), x=0.4, y=3, width=5.55, height=4.5, wrap=True, font_size=9, align="left"),
    text(text=T("{{attack}}"), x=0.8, y=8.4, font_size=16),
    text(text=T("{{defense}}"), x=5.55, y=8.4, font_size=16),
)
Save()
