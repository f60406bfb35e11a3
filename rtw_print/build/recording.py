"""Notes down what each of a kit's PDFs holds."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import inf
from typing import Any

from msgspec.structs import asdict

from rtw_print.build.figures import all_figures, filled_in, printed_constants, printed_odds, printed_tables
from rtw_print.build.record import Baseline, Figures, Part, SavedChapter, SavedPiece, SavedTile
from rtw_print.build.saved_scenes import SceneSaver
from rtw_print.bundled import bundled_folder
from rtw_print.components.piece import Piece
from rtw_print.findings import Fault
from rtw_print.kit import RULEBOOK, Kit
from rtw_print.model.flows import read_flow
from rtw_print.model.print_spec import PrintSpec
from rtw_print.model.tables import Row, Table
from rtw_print.press.poster import tiles
from rtw_print.rulebook.blocks import Figure, Paragraph, text_lines
from rtw_print.rulebook.manuscript import Chapter
from rtw_print.scene import Symbol

# Photographs would double the size of a folder that people send, so past this they are saved by name alone.
_PICTURE_BYTES = 500_000
# A row of a larger table is looked for only at the head of a line, as in a printed table.
_ROWS_SOUGHT_IN_PROSE = 200
_FLOWCHART = re.compile(r"""\{\{\s*flowchart\(\s*["'](\w+)""")


class Recorder:
    """`pieces` are those that `where` chose. `savers` has each part's fonts and pictures, by its name."""

    def __init__(self, kit: Kit, pieces: Sequence[Piece], where: Sequence[str] = ()) -> None:
        self.kit, self.pieces, self.where = kit, pieces, list(where)
        self.savers: dict[str, SceneSaver] = {}

    def whole_game(self) -> Baseline:
        """For a baseline that stays with the designer."""
        return Baseline(self.parts(self.kit.all_job_names, inf), [], all_figures(self.kit))

    def parts(self, names: Iterable[str], picture_bytes: float = _PICTURE_BYTES) -> dict[str, Part]:
        """By the PDF's name, without `.pdf`."""
        parts = {name: self._part(name, picture_bytes) for name in names}
        tables = [table for part in parts.values() for table in part.figures.tables.values()]
        # A later build may replace any one part, so each has the odds.
        odds = printed_odds(self.kit, tables) if tables else {}
        for part in parts.values():
            part.figures.odds = odds if part.figures.tables else {}
        return parts

    def _part(self, name: str, picture_bytes: float) -> Part:
        kit = self.kit
        saver = self.savers[name] = SceneSaver(picture_bytes)
        spec = kit.game.spec
        part = Part(spec.version, given_options(kit.command_line), given_options(spec.print), self.where)
        part.nodes, part.pictures, part.tiles = saver.nodes, saver.pictures, self._tiles(name, saver)
        if pieces := [piece for piece in self.pieces if piece.set.file == name]:
            part.pieces, part.figures = self._pieces(pieces, saver)
        elif name == RULEBOOK:
            part.chapters, part.figures = self._chapters()
        return part

    def _pieces(self, pieces: list[Piece], saver: SceneSaver) -> tuple[list[SavedPiece], Figures]:
        game, words, saved = self.kit.game, saver.words, []
        fronts = saver.save([piece.front.drawing for piece in pieces])
        backed = [piece for piece in pieces if piece.back and self._prints_back(piece)]
        backs = dict(zip(backed, saver.save([piece.back.drawing for piece in backed if piece.back]), strict=True))
        texts: dict[Table, dict[str, str]] = {}
        for piece, front in zip(pieces, fronts, strict=True):
            back, kind = backs.get(piece), piece.set
            size = kind.spec.shape, piece.width, piece.height
            saved.append(SavedPiece(piece.key, piece.name, kind.label, *size, front, back, piece.copies))
            text = words[front] if back is None else f"{words[front]} {words[back]}"
            # The other rows, such as a side, would each gather the words of a whole army.
            own = next((row for row in reversed([*piece.sources.values()]) if isinstance(row, Row)), None)
            if own is not None:
                by_id = texts.setdefault(own.table, {})
                by_id[own.id] = f"{by_id[own.id]} {text}" if own.id in by_id else text
        specs = {piece.set: piece.set.spec for piece in pieces}.values()
        layouts = [str(game.spec.layouts), *(str((spec.front, spec.back, spec.with_, spec.stats)) for spec in specs)]
        return saved, Figures(printed_tables(texts, [*layouts, *_stock_layouts()]) | printed_constants(game, layouts))

    def _prints_back(self, piece: Piece) -> bool:
        spec = piece.set.spec
        backs = self.kit.command_line.backs or spec.print.backs or self.kit.game.spec.print.backs
        return backs != "none" or spec.kind == "standee"

    def _tiles(self, name: str, saver: SceneSaver) -> list[SavedTile]:
        saved = []
        for board in self.kit.boards.values():
            with suppress(Fault):  # The kit has reported a board that does not fit the paper.
                for tile in tiles(self.kit.workshop, board, self.kit.options) if board.file == name else ():
                    (node,), (x, y), share = saver.save([Symbol(tile.nodes)]), tile.origin, tile.share
                    spot = x + share.x, y + share.y, share.width, share.height
                    page = tile.sheet.width, tile.sheet.height
                    saved.append(SavedTile(board.id, board.name, tile.label, page, spot, node))
        return saved

    def _chapters(self) -> tuple[list[SavedChapter], Figures]:
        game, chapters = self.kit.game, self.kit.manuscript.chapters
        saved = [SavedChapter(chapter.title, self._lines(chapter)) for chapter in chapters]
        lines = [line for chapter in saved for line in chapter.lines]
        rows_of_tables: dict[str, str] = {}
        for line in lines:
            head = line.partition(" | ")[0].strip(" †")
            rows_of_tables[head] = f"{rows_of_tables.get(head, '')} {line}"

        def about(row: Row) -> str:
            if len(row.table) > _ROWS_SOUGHT_IN_PROSE:
                return rows_of_tables.get(row.name, "")
            return " ".join([line for line in lines if row.name in line])

        texts = {table: {row.id: text for row in table if (text := about(row))} for table in game.tables.values()}
        sources = [chapter.file.text for chapter in chapters]
        mentions = [*map(filled_in, sources), *(line for line in lines if " | " in line)]
        tables = printed_tables({table: found for table, found in texts.items() if found}, mentions)
        return saved, Figures(tables | printed_constants(game, sources))

    def _lines(self, chapter: Chapter) -> list[str]:
        """A flowchart's words come from its steps, since laying it out again would double the cost of recording."""
        named = dict.fromkeys(_FLOWCHART.findall(chapter.file.text))
        if not named:
            return chapter.text.split("\n")
        blocks = (Paragraph(b.caption) if isinstance(b, Figure) and b.is_titled else b for b in chapter.blocks)
        lines = list(filter(None, text_lines(blocks)))
        for flow_id in named:
            with suppress(Fault):
                flow = read_flow(self.kit.game, flow_id)
                texts = {step.id: step.text.render(self.kit.workshop.scope) for step in flow.steps.values()}
                for step in flow.steps.values():
                    ways = [(way.label and way.label.render(self.kit.workshop.scope), way.target) for way in step.exits]
                    branches = [f"{label}: {texts.get(target, '')}" for label, target in ways if label]
                    lines.append(" ".join(" | ".join([texts[step.id], *branches]).split()))
        return lines


def _stock_layouts() -> list[str]:
    return [filled_in(file.read_text("utf-8")) for file in bundled_folder("templates").glob("layouts/*.yaml")]


def given_options(spec: PrintSpec) -> dict[str, Any]:
    return {name: value for name, value in asdict(spec).items() if value is not None and name != "place"}
