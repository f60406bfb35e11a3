"""One PNG for each distinct face and each board."""

from collections.abc import Mapping
from math import sqrt

from rtw_print import limits
from rtw_print.backends.png import Raster, pixels, write_pngs
from rtw_print.build.jobs import Progress
from rtw_print.export.boards import board_edge, named_boards
from rtw_print.export.delivery import Export
from rtw_print.export.faces import Faces
from rtw_print.export.piece_list import list_of_files
from rtw_print.expr.functions import counted
from rtw_print.findings import Fault
from rtw_print.geometry.outlines import Outline
from rtw_print.kit import Kit
from rtw_print.scene import Drawing


def export_images(kit: Kit, progress: Progress, dpi: int) -> Export:
    def raster(drawing: Drawing, mask: Outline) -> Raster:
        return Raster((drawing,), pixels(drawing.width, dpi), pixels(drawing.height, dpi), mask=mask, dpi=dpi)

    faces, boards = Faces(kit.pieces), named_boards(kit)
    rasters = {}
    for face in faces:
        rasters[face.name] = raster(face.drawing, () if face.piece.set.spec.shape == "rect" else face.piece.outline)
    for name, board in boards.items():
        rasters[name] = raster(board.drawing(), () if board.grid.shape == "square" else board_edge(board))
    files = {f"{name}.png": data for name, data in render(rasters, progress, dpi).items()}
    files["pieces.csv"] = list_of_files(kit.pieces, faces, boards, ".png")
    made = counted(len(faces), "face") + (f" and {counted(len(boards), 'board')}" if boards else "")
    return Export(files, [f"{made} at {dpi} dpi, listed in pieces.csv"])


def render(rasters: Mapping[str, Raster], progress: Progress, chosen_dpi: int = 0) -> dict[str, bytes]:
    """Refuses at once what is too large. With `chosen_dpi`, the refusal says which --dpi would do."""
    areas = {name: each.width * each.columns * each.height * each.rows for name, each in rasters.items()}
    largest = max(areas, key=areas.__getitem__, default="")
    excess, what, area, limit = max(
        (area / limit, what, area, limit)
        for what, area, limit in (
            (f"{largest}.png", areas.get(largest, 0), limits.EXPORT_IMAGE_PIXELS),
            (f"the {len(areas):,} images", sum(areas.values()), limits.EXPORT_PIXELS),
        )
    )
    if excess > 1:
        hint = f"Try --dpi {int(chosen_dpi / sqrt(excess) * 0.99)}, or export svg." if chosen_dpi else "Split it up."
        raise Fault("over-limit", f"{what} would have {area:,} pixels: the limit is {limit:,}", hint)
    images = write_pngs(list(rasters.values()), lambda done: progress("drawing", done))
    return dict(zip(rasters, images, strict=True))
