"""Tables and lists that chapters make from the game's data."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any
from unicodedata import normalize

from rtw_print import limits
from rtw_print.color import WHITE, mix
from rtw_print.components.boards import terrain_swatch
from rtw_print.components.workshop import Workshop
from rtw_print.expr import Expression
from rtw_print.expr.functions import percent, round_half_away
from rtw_print.expr.values import is_blank, show
from rtw_print.findings import Fault, Place, did_you_mean, over_limit
from rtw_print.geometry.box import Box
from rtw_print.model.headers import BUILT_IN_COLUMNS, is_private, keys_for
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Row
from rtw_print.odds import Matchup
from rtw_print.rulebook.blocks import PROVISIONAL_MARK, Block, Cell, Heading, Paragraph, Table, Words, spans_of
from rtw_print.rulebook.figures import within
from rtw_print.rulebook.finder import PieceFinder
from rtw_print.rulebook.theme import MUTED
from rtw_print.scene import Drawing
from rtw_print.typeset.markup import Span, parse_markup

_ABOUT_PRINTING = (*BUILT_IN_COLUMNS, "art", "emblem", "pattern")
_PICTURE = 20.0, 10.5
_GOOD_ODDS = "#8fbf7f"


def _usual_columns(keys: list[str]) -> list[str]:
    """The name, and whatever is neither private nor only about printing."""
    printing = {key for role in ("name", "image", "icon", "color", "copies") for key in keys_for(role, keys)[:1]}
    return ["name", *(key for key in keys if key not in (*printing, *_ABOUT_PRINTING) and not is_private(key))]


def data_table(
    workshop: Workshop, finder: PieceFinder, rows: list[Any], columns: Iterable[Any], pictures: Any, caption: Words
) -> Table:
    if stray := [row for row in rows if not isinstance(row, Row)]:
        raise Fault("wrong-type", f"'{show(stray[0])}' is not a row", "Write table(units), without quotes.")
    known = {
        key: column for table in dict.fromkeys(row.table for row in rows[::-1]) for key, column in table.columns.items()
    }
    chosen = [pair for column in columns for pair in (column.items() if isinstance(column, dict) else [(None, column)])]
    chosen = chosen or [(None, key) for key in _usual_columns(list(known))]
    header, cells = [], list[list[list[Span]]]()
    for label, source in chosen:
        key = show(source).lower()
        column = known.get(key)
        if rows and not column and key not in ("id", "name") and label is None:
            raise Fault("unknown-name", f"these rows have no column '{source}'", did_you_mean(key, known))
        title = parse_markup(show(label) if label is not None else column.label if column else humanize(key))
        header.append(Cell(title + [PROVISIONAL_MARK] * bool(column and column.spec.provisional)))
        formula = None if column or key in ("id", "name") else Expression(show(source))
        values = (
            formula.evaluate(workshop.scope | row.cells | {"row": row}) if formula else row.cells.get(key)
            for row in rows
        )
        cells.append([parse_markup("–" if is_blank(value) else show(value).strip()) for value in values])
    if isinstance(pictures, str):
        finder.in_set(pictures)
    body = []
    for row, (first, *others) in zip(rows, zip(*cells, strict=True), strict=True):
        name = [Span(span.text, True, span.italic, icon=span.icon) for span in first]
        name += [PROVISIONAL_MARK] * bool(row.cells["provisional"])
        body.append([Cell(name, _picture(workshop, finder, row, pictures) if pictures else None), *map(Cell, others)])
    return Table(header, body, caption=caption)


def _picture(workshop: Workshop, finder: PieceFinder, row: Row, pictures: Any) -> Drawing | None:
    set_id = pictures if isinstance(pictures, str) else ""
    terrains = {str(board.terrain or "terrain") for board in workshop.game.spec.boards.values()}
    if row.table.id in terrains and not set_id:
        return terrain_swatch(workshop, row, 9)
    if piece := finder.of_row(row, set_id):
        return within(piece.picture(), *_PICTURE)
    icon = show(row.cells.get("icon"))
    return (
        Drawing(7, 7, tuple(workshop.icon(icon, Box(0, 0, 7, 7), workshop.look.accent, row.place("icon"))))
        if icon
        else None
    )


def odds_table(
    workshop: Workshop,
    name: Any,
    sides: tuple[Any, Any],
    field: str,
    flip: bool,
    caption: Words,
    given: Mapping[str, Any],
) -> Table:
    """`sides` holds the choices for the rows and the columns, or None for all."""
    contests = workshop.scope["odds"]
    contest = contests.named(name) if isinstance(name, str) else name
    roles = [role for role in contest.roles if role not in given][:2]
    if not roles:
        outcomes = contest.matchup(given).outcomes
        return Table(["Outcome", "Chance"], [[str(o), percent(o.field("chance"))] for o in outcomes], caption=caption)
    down, across, *_ = (
        *(list(side or contest.choices(role, given)) for role, side in zip(roles, sides, strict=False)),
        [None],
    )
    if len(down) * len(across) > limits.CHART_CELLS:
        raise over_limit("this table has too many cells", limits.CHART_CELLS)
    grid = [[contest.matchup({**given, **dict(zip(roles, (a, b), strict=False))}) for b in across] for a in down]
    labels = [humanize(role) for role in roles]
    if flip and len(roles) > 1:
        down, across, grid, labels = across, down, [list(line) for line in zip(*grid, strict=True)], labels[::-1]
    matchups = [matchup for line in grid for matchup in line]
    best = 1 if contest.strength_is_chance else max((matchup.strength for matchup in matchups), default=0) or 1
    header = [labels[0], *(_name(choice) if choice is not None else humanize(field or "odds") for choice in across)]
    rows = [
        [Cell([Span(_name(choice), bold=True)]), *(_odds_cell(matchup, field, best) for matchup in line)]
        for choice, line in zip(down, grid, strict=True)
    ]
    notes = {matchup.mark: matchup.condition or "not allowed" for matchup in matchups if matchup.mark}
    key = " \u00a0 ".join(
        f"[b]{mark}[/b]\u00a0{text}" for mark, text in sorted(notes.items(), key=lambda note: note[0] != "×")
    )
    lines = [*spans_of(caption), *([Span("\n")] if caption and key else []), *parse_markup(key)]
    return Table(header, rows, [None, *["center"] * len(across)], lines if caption or key else "")  # type: ignore[list-item]


def _name(choice: Any) -> str:
    return humanize(choice) if isinstance(choice, str) else show(choice)


def _odds_cell(matchup: Matchup, field: str, best: Fraction | int) -> Cell:
    if not matchup.allowed:
        return Cell([Span(matchup.mark, color=MUTED)], fill="#f1efea")
    field = field or ("needs_text" if matchup.figures.get("needs_text") else "")
    if field and field not in matchup.field_names():
        raise Fault("unknown-name", f"a matchup has no '{field}'", did_you_mean(field, matchup.field_names()))
    value = matchup.field(field) if field else matchup
    if isinstance(value, Fraction):
        is_chance = field in matchup.chances or field == "chance"
        value = percent(value) if is_chance else round_half_away(value, 2)
    text = "–" if is_blank(value) else show(value)
    return Cell([Span(text + matchup.mark)], fill=mix(WHITE, _GOOD_ODDS, max(0, float(matchup.strength / best))))


def rulings(workshop: Workshop, topic: str) -> list[Block]:
    topics: dict[str, list[Block]] = {}
    for ruling in workshop.game.spec.rulings.values():
        if topic in ("", ruling.topic):
            question, decision = workshop.render(ruling.question), workshop.render(ruling.decision)
            topics.setdefault(ruling.topic, []).append(_entry(question, decision, ruling.place))
    if topic and not topics:
        hint = did_you_mean(topic, {ruling.topic for ruling in workshop.game.spec.rulings.values()})
        raise Fault("unknown-reference", f"no ruling has the topic '{topic}'", hint)
    blocks: list[Block] = []
    for name, entries in sorted(topics.items(), key=lambda pair: bool(pair[0])):
        blocks += [Heading(name, 3)] if name and not topic else []
        blocks += entries
    return blocks


def glossary(workshop: Workshop) -> list[Block]:
    terms = sorted(workshop.game.spec.terms.items(), key=lambda pair: normalize("NFKD", pair[0]).casefold())
    return [
        _entry(f"{humanize(name)}.", workshop.render(term.means), term.place)
        for name, term in terms
        if term.means and not term.retired
    ]


def _entry(lead: str, text: str, place: Place) -> Paragraph:
    bold = [Span(span.text, True, span.italic, icon=span.icon) for span in parse_markup(lead.strip())]
    return Paragraph([*bold, *parse_markup(f" {text.strip()}")], place)
