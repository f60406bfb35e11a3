"""The rulebook's cover, and the title block that a short document has instead."""

from collections.abc import Sequence

from rtw_print.color import mix
from rtw_print.components.piece import Piece
from rtw_print.expr.functions import listed
from rtw_print.geometry.box import Box
from rtw_print.geometry.outlines import ellipse, line, polygon, rectangle
from rtw_print.rulebook.figures import within
from rtw_print.rulebook.piece_art import fan, parade, spread
from rtw_print.rulebook.theme import MUTED, Theme
from rtw_print.scene import Drawing, Node, Page, Path, moved
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style, TextBlock

# What home printers can reach, and a little more.
_EDGE = 9.0


def facts(theme: Theme) -> str:
    spec = theme.workshop.game.spec
    parts = [f"Version {spec.version}"] if spec.version else []
    if players := spec.players:
        count = f"{players.min}–{players.max}" if players.min < players.max else str(players.max)
        parts.insert(0, f"{count} player{'s' * (players.max > 1)}")
    return " · ".join(parts)


def byline(theme: Theme) -> str:
    designers = theme.workshop.game.spec.designers
    return f"A game by {listed(designers)}" if designers else ""


def title_block(theme: Theme, width: float, title: str, subtitle: str) -> Drawing:
    workshop, emblem = theme.workshop, theme.workshop.look.emblem
    left = 23.0 if emblem else 6.0
    room = width - left - 5
    name = theme.set([Span(title)], theme.display(25 if width > 140 else 19, color=theme.on_accent), room, None)
    under = theme.set([Span(subtitle)], Style(10.5, color=theme.on_accent), room, None)
    height = max(22.0, name.height + under.height + 8)
    top = (height - name.height - under.height) / 2
    nodes: list[Node] = [Path(rectangle(Box(0, 0, width, height)), theme.accent)]
    nodes += [*name.draw(Box(left, top, room, 0)), *under.draw(Box(left, top + name.height, room, 0))]
    if emblem:
        nodes += workshop.icon(emblem, Box(5, height / 2 - 7, 14, 14), theme.on_accent)
    return Drawing(width, height, tuple(nodes))


def cover(theme: Theme, pieces: Sequence[Piece], width: float, height: float) -> Page:
    """A field of the accent color holds the title. The pieces lie across its lower edge, above the credits."""
    frame = Box(0, 0, width, height).inset(_EDGE)
    unit = min(frame.width / 192, frame.height / 279) ** 0.75
    credits, credits_top = _credits(theme, frame, unit)
    room = credits_top - frame.y
    art = _pieces(pieces, frame.width - 24 * unit, room * 0.42)
    field = Box(frame.x, frame.y, frame.width, room - art.height * 0.62 - 4 * unit)
    nodes: list[Node] = [Path(rectangle(frame), theme.panel), Path(rectangle(field), theme.accent)]
    nodes.append(Path(rectangle(field.inset(3.5 * unit)), None, mix(theme.accent, theme.on_accent, 0.45), 0.35))
    heading = Box(field.x, field.y, field.width, field.height - art.height * 0.38).inset(11 * unit)
    nodes += _title(theme, heading, unit)
    nodes.append(moved(art.nodes, (width - art.width) / 2, field.bottom - art.height * 0.38))
    return Page(width, height, (*nodes, *credits))


def _fitted(theme: Theme, text: str, style: Style, width: float, height: float, smallest: float) -> TextBlock:
    typesetter = theme.workshop.typesetter
    size = typesetter.fit([Span(text)], style, width, height, smallest).size
    style = Style(size, style.family, style.bold, style.italic, style.color, "center", style.leading)
    return theme.set([Span(text)], style, width, None)


def _title(theme: Theme, box: Box, unit: float) -> list[Node]:
    workshop, ink = theme.workshop, theme.on_accent
    soft = mix(theme.accent, ink, 0.86)
    style = theme.display(68 * unit, color=ink, leading=1)
    title = _fitted(theme, workshop.game.title, style, box.width * 0.92, box.height * 0.36, 12)
    style = theme.display(18 * unit, bold=False, italic=True, color=soft, leading=1.2)
    subtitle = _fitted(theme, workshop.game.spec.subtitle, style, box.width * 0.92, box.height * 0.18, 10)
    words = title.height + subtitle.height + 9 * unit
    side = max(0, min(46 * unit, box.height - words - 7 * unit)) if workshop.look.emblem else 0
    y = box.y + (box.height - words - (side + 7 * unit if side else 0)) / 2
    middle, nodes = box.center[0], list[Node]()
    if side > 8 and workshop.look.emblem:
        disc = Box(middle - side / 2, y, side, side)
        nodes += [Path(ellipse(disc), None, soft, 0.4), Path(ellipse(disc.inset(side * 0.045)), ink)]
        nodes += workshop.icon(workshop.look.emblem, disc.inset(side * 0.21), theme.accent)
        y += side + 7 * unit
    nodes += title.draw(Box(box.x, y, box.width, 0))
    y += title.height + 4 * unit
    reach, dot = 34 * unit, 1.4 * unit
    nodes.append(
        Path(
            line(middle - reach, y, middle - 3 * dot, y) + line(middle + 3 * dot, y, middle + reach, y), None, soft, 0.3
        )
    )
    nodes.append(Path(polygon([(middle - dot, y), (middle, y - dot), (middle + dot, y), (middle, y + dot)]), soft))
    return nodes + subtitle.draw(Box(box.x, y + 5 * unit, box.width, 0))


def _credits(theme: Theme, frame: Box, unit: float) -> tuple[list[Node], float]:
    """Set from the foot of the page upward. Also gives their top."""
    entries = (
        (theme.workshop.game.spec.credits, Style(10, color=MUTED, leading=1.3), 0.12),
        (byline(theme), Style(max(10, 12 * unit), leading=1.3), 0.08),
        (" · ".join(filter(None, ("Rulebook", facts(theme)))), theme.display(max(12, 17 * unit)), 0.06),
    )
    y, nodes = frame.bottom - 7 * unit, list[Node]()
    for text, style, share in entries:
        block = _fitted(theme, text, style, min(160, frame.width - 20 * unit), frame.height * share, 8)
        if block.lines:
            y -= block.height + 2.5 * unit
            nodes += block.draw(Box(frame.x, y, frame.width, 0))
    return nodes, y - 3 * unit


def _pieces(pieces: Sequence[Piece], width: float, height: float) -> Drawing:
    """A hand of cards above a line of small pieces, as far as the game has them."""
    cards = [piece for piece in pieces if piece.set.spec.kind == "card"]
    cards = [card for card in cards if card.box == cards[0].box]
    small = [piece for piece in pieces if piece.set.spec.kind in ("counter", "standee") and piece.width < 45]
    small = [piece for piece in small if piece.box == small[0].box]
    side = min(width / 9.5, height * 0.19) if cards else min(width / 7, height * 0.3)
    row = [
        within(piece.picture(), side, side * 1.4) if piece.width > side else piece.picture()
        for piece in parade(small, 7)
    ]
    row_height = max((art.height for art in row), default=0)
    nodes: list[Node] = []
    y = 0.0
    if cards:
        hand = within(fan(spread(cards, 3), 9, 0.72), width, height - row_height - 4)
        nodes.append(moved(hand.nodes, (width - hand.width) / 2, 0))
        y = hand.height + 4 * bool(row)
    x = (width - sum(art.width + 3 for art in row) + 3) / 2
    for art in row:
        nodes.append(moved(art.nodes, x, y))
        x += art.width + 3
    return Drawing(width, y + row_height, tuple(nodes))
