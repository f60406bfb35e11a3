"""The assembly guide: what to print, how to finish it, what to bring, and a checklist."""

from collections.abc import Sequence

from msgspec.structs import replace

from rtw_print.bundled import bundled_folder
from rtw_print.components.piece import Piece
from rtw_print.components.workshop import Workshop
from rtw_print.expr.functions import counted, listed
from rtw_print.expr.prose import render_prose
from rtw_print.findings import SourceFile
from rtw_print.press.job import Job
from rtw_print.press.options import PrintOptions
from rtw_print.rulebook.blocks import Block, Cell, Columns, Figure, Listing, Paragraph, Table
from rtw_print.rulebook.finder import PieceFinder
from rtw_print.rulebook.finishing_art import FINISHINGS, finishing_diagram
from rtw_print.rulebook.inserts import Inserts
from rtw_print.rulebook.inventory import set_note, set_title
from rtw_print.rulebook.markdown import MarkdownReader
from rtw_print.rulebook.paging import set_pages
from rtw_print.rulebook.theme import MUTED, Theme
from rtw_print.scene import Document
from rtw_print.typeset.markup import Span, parse_markup


def assembly_guide(workshop: Workshop, jobs: Sequence[Job], pieces: Sequence[Piece], options: PrintOptions) -> Document:
    game, theme, inserts = workshop.game, Theme(workshop), Inserts()
    jobs = [_as_declared(workshop, job) for job in jobs]
    finishings = tuple(name for name in FINISHINGS if any(name in job.finishing for job in jobs))
    bring = [Paragraph(text, item.place) for item in game.spec.bring if (text := workshop.render(item).strip())]
    checklist = [
        Paragraph([*set_title(members), Span(" "), *set_note(game, members)], members[0].set.spec.place)
        for members in PieceFinder(pieces).by_set.values()
    ]
    scope = {
        "paper": options.paper,
        "finishings": finishings,
        "needs_scale": "cut" in finishings or "tiles" in finishings,
        "has_extras": bool(bring),
        "has_pieces": bool(checklist),
        "files": inserts.hold(_file_tables(workshop, jobs)),
        "extras": inserts.hold([Listing([[item] for item in bring], "tick")]),
        "checklist": inserts.hold([Listing([[item] for item in checklist], "tick")]),
        "diagram": {name: inserts.hold([Figure(finishing_diagram(theme, name), side="left")]) for name in finishings},
        "two_columns": inserts.hold([Columns(2)]),
        "one_column": inserts.hold([Columns(1)]),
    }
    path = bundled_folder("templates") / "assembly.md"
    file = SourceFile(path, path.read_text("utf-8"))
    blocks = MarkdownReader(
        file, render_prose(file, scope, inserts.escape, workshop.report), inserts, lambda *_: ()
    ).blocks()
    subtitle = " · ".join(filter(None, (game.title, game.spec.version and f"Version {game.spec.version}")))
    pages = set_pages(workshop, blocks, options.width, options.height, "Assembly guide", subtitle)
    return Document(f"{game.title}: Assembly guide", pages, author=listed(game.spec.designers))


def _as_declared(workshop: Workshop, job: Job) -> Job:
    spec = next((spec for name, spec in workshop.game.spec.files.items() if name == job.name), None)
    if spec is None:
        return job
    contents = workshop.render(spec.note).strip() or job.contents
    if spec.per_player:
        players = workshop.game.spec.players
        contents += f" Print one copy for each player: {counted(job.sheets, 'sheet')} a copy."
        job = replace(job, sheets=job.sheets * (players.max if players else 1))
    return replace(job, stock=spec.stock or job.stock, contents=contents, optional=spec.optional or job.optional)


def _file_tables(workshop: Workshop, jobs: Sequence[Job]) -> list[Block]:
    blocks: list[Block] = []
    for is_optional in False, True:
        if chosen := [job for job in jobs if job.optional == is_optional]:
            header = ["Optional file" if is_optional else "File", "Print on", "Sides", "Sheets"]
            total = [
                "[b]Optional, in all[/b]" if is_optional else "[b]Needed to play[/b]",
                "",
                "",
                f"[b]{sum(job.sheets for job in chosen)}[/b]",
            ]
            rows: list[Sequence[Cell | str]] = [*map(_file_row, chosen), total]
            blocks.append(Table(header, rows, place=workshop.game.spec.place, shares=(0.44, 0.3, 0.17, 0.09)))
    return blocks


def _file_row(job: Job) -> list[Cell | str]:
    about = [replace(span, color=MUTED) for span in parse_markup(f"\n{job.contents}")]
    about += [Span(f"\n{job.exceptions}")] if job.exceptions else []
    edge = job.document.duplex
    sides = f"Two: flip on the {edge.replace('-', ' ')}" if edge else "One"
    return [Cell([Span(f"{job.name}.pdf", bold=True), *about]), job.stock, sides, str(job.sheets)]
