"""The PDFs of a game's boards: tiled for a home printer and, if asked for, blank or as one large page."""

from collections.abc import Callable, Mapping
from functools import partial

from rtw_print.components.boards import Board
from rtw_print.components.workshop import Workshop
from rtw_print.press.ink import InkedDocument
from rtw_print.press.job import Finishing, Job
from rtw_print.press.options import PrintOptions
from rtw_print.press.poster_pages import overview, poster
from rtw_print.press.poster_tiles import Tile, caption, check_paper, painter_for, tiles
from rtw_print.scene import Document, Page

__all__ = ["Tile", "board_jobs", "tiles"]


def board_jobs(workshop: Workshop, boards: Mapping[str, Board], options: PrintOptions) -> dict[str, Callable[[], Job]]:
    """By file name. A board that cannot be put on the paper is reported and left out."""
    files: dict[tuple[str, bool, bool], list[Board]] = {}
    for board in boards.values():
        with workshop.report.catching(board.spec.place, board.id, board.id):
            check_paper(board, options)
            for is_poster in (False, True)[: 1 + ("poster" in board.spec.extras)]:
                for blank in (False, True)[: 1 + ("blank" in board.spec.extras)]:
                    name = board.file + "-blank" * blank + "-poster" * is_poster
                    files.setdefault((name, blank, is_poster), []).append(board)
    jobs: dict[str, Callable[[], Job]] = {}
    for (name, blank, is_poster), members in files.items():
        if name in jobs:
            message = f"{members[0].id}: two different PDFs would be named {name}.pdf"
            workshop.report.error("bad-name", message, members[0].spec.place, "Give one board another file.")
        jobs[name] = partial(_poster_job if is_poster else _tiled_job, workshop, name, members, options, blank)
    return jobs


def _tiled_job(workshop: Workshop, name: str, boards: list[Board], options: PrintOptions, blank: bool) -> Job:
    tiled = [tiles(workshop, board, options, blank) for board in boards]
    total, number = sum(map(len, tiled)), 0
    pages: list[Page] = []
    finishing: dict[Finishing, None] = {}
    contents = []
    for board, its_tiles in zip(boards, tiled, strict=True):
        painter = painter_for(board, options, blank)
        if not its_tiles[0].has_legend:
            pages.append(overview(painter, its_tiles, options, f"{caption(painter)} · overview"))
        for tile in its_tiles:
            number += 1
            pages.append(tile.page(f"sheet {number} of {total}"))
        is_tiled = len(its_tiles) > 1
        finishing["tiles" if is_tiled else "pages"] = None
        contents.append(caption(painter) + (f": {len(its_tiles)} tiles and an overview" if is_tiled else ""))
    document = _document(workshop, name, pages, options)
    return Job(name, document, len(pages), tuple(finishing), "Paper or light card", "; ".join(contents), blank)


def _poster_job(workshop: Workshop, name: str, boards: list[Board], options: PrintOptions, blank: bool) -> Job:
    painters = [painter_for(board, options, blank) for board in boards]
    pages = [poster(painter, caption(painter)) for painter in painters]
    contents = "; ".join(
        f"{caption(painter)}: one page of {page.width:.0f} × {page.height:.0f} mm"
        for painter, page in zip(painters, pages, strict=True)
    )
    return Job(
        name, _document(workshop, name, pages, options), len(pages), ("poster",), "Large-format paper", contents, True
    )


def _document(workshop: Workshop, name: str, pages: list[Page], options: PrintOptions) -> Document:
    game = workshop.game
    # In low ink a map is drawn as line art from the start, which reads better than stripping its fills.
    kind = InkedDocument if options.ink == "low" else Document
    return kind(f"{game.title}: {name.replace('-', ' ')}", tuple(pages), author=", ".join(game.spec.designers))
