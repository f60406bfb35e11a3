"""Each face, sheet and board as an SVG, with its cuts on a layer of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rtw_print.backends.svg import write_svg
from rtw_print.build.jobs import Progress
from rtw_print.components.piece import Piece
from rtw_print.export.boards import board_edge, named_boards
from rtw_print.export.delivery import Export
from rtw_print.export.faces import Faces, file_stem
from rtw_print.export.piece_list import list_of_files
from rtw_print.expr.functions import counted
from rtw_print.geometry.box import IDENTITY, Matrix, Point, apply, compose
from rtw_print.geometry.outlines import Outline, Segment, line, rectangle
from rtw_print.kit import Kit
from rtw_print.press.plan import Slot, placing, plan_sheets
from rtw_print.press.standees import strip_boxes
from rtw_print.scene import Drawing, Group


def export_vectors(kit: Kit, progress: Progress) -> Export:
    faces, boards = Faces(kit.pieces), named_boards(kit)
    drawn: dict[str, str] = {}
    for number, face in enumerate(faces):
        progress("faces", number / len(faces) / 2)
        piece = face.piece
        cut_out = Drawing(piece.width, piece.height, (Group(face.drawing.nodes, clip=piece.outline),))
        drawn[face.name] = write_svg(cut_out, f"{piece.name}, {face.side}", [piece.outline])
    for name, board in boards.items():
        drawn[name] = write_svg(board.drawing(), board.name, [board_edge(board)])
    by_file: dict[str, list[Piece]] = defaultdict(list)
    for piece in kit.pieces:
        by_file[piece.set.file].append(piece)
    for file, pieces in by_file.items():
        progress(f"sheets of {file}", 0.75)
        drawn |= _sheets(kit, file, pieces)
    files = {f"{name}.svg": text.encode() for name, text in drawn.items()}
    files["pieces-svg.csv"] = list_of_files(kit.pieces, faces, boards, ".svg")
    made = counted(len(faces), "face") + (f" and {counted(len(boards), 'board')}" if boards else "")
    sheets = f"{counted(len(drawn) - len(faces) - len(boards), 'side')} of sheets, on {kit.options.paper} paper"
    return Export(files, [f"{made}, listed in pieces-svg.csv", sheets])


def _sheets(kit: Kit, file: str, pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    """The pages of the file's PDF. A sheet is cut from its front, so its back has no cuts."""
    job, plan = kit.job(file), plan_sheets(pieces, kit.game.spec.print, kit.command_line, kit.report)
    if job is None:
        return
    slots: dict[int, list[Slot]] = defaultdict(list)
    for slot in plan.slots():
        slots[slot.sheet].append(slot)
    pages = iter(job.document.pages)
    for number, sheet in enumerate(plan.sheets):
        name, title = (
            f"{file_stem(*file.split('-'))}-sheet-{number + 1:03}",
            f"{job.document.title}, sheet {number + 1}",
        )
        page, frame = next(pages), sheet.layout.frame
        # A page that holds one wide piece is turned, so that it reads upright.
        turn: Matrix = IDENTITY if page.width == frame.paper.width else (0, -1, 1, 0, 0, page.height)
        cuts = []
        scores = [line(fold.x, fold.y, fold.right, fold.bottom)] if (fold := frame.fold) else []
        for slot in slots[number]:
            cut, folds = _outlines(slot.piece)
            matrix = compose(turn, placing(slot.cut, slot.rotation == 90))
            cuts.append(_transformed(cut, matrix))
            scores += (_transformed(each, matrix) for each in folds)
        yield name, write_svg(Drawing(page.width, page.height, page.nodes), title, list(_cut_once(cuts)), scores)
        if plan.duplex:
            page = next(pages)
            yield f"{name}-reverse", write_svg(Drawing(page.width, page.height, page.nodes), f"{title}, reverse")


def _outlines(piece: Piece) -> tuple[Outline, list[Outline]]:
    """What to cut, and where to fold."""
    if piece.set.spec.kind != "standee":
        return piece.outline, []
    strip, front, back = strip_boxes(piece)
    return rectangle(strip), [line(0, y, strip.width, y) for y in (back.y, front.y, front.bottom)]


def _cut_once(outlines: Sequence[Outline]) -> Iterator[Outline]:
    """Leaves out each side that a neighbor has cut, since a second pass burns or frays the edge."""
    done: set[frozenset[Point]] = set()
    for outline in outlines:
        if any(verb == "C" for verb, *_ in outline):
            yield outline
            continue
        # The nudge keeps the two readings of one corner from rounding apart.
        corners = [(round(x + 1e-5, 3), round(y + 1e-5, 3)) for _, x, y in outline[:-1]]
        sides = list(pairwise([*corners, corners[0]]))
        fresh = [side for side in sides if frozenset(side) not in done]
        done.update(map(frozenset, fresh))
        steps: list[Segment] = []
        for start, end in fresh:
            if not steps or steps[-1][1:] != start:
                steps.append(("M", *start))
            steps.append(("L", *end))
        yield outline if fresh == sides else tuple(steps)


def _transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, *(part for x, y in zip(numbers[::2], numbers[1::2], strict=True) for part in apply(matrix, x, y)))
        for verb, *numbers in outline
    )
