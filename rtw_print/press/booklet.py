"""Pages in folding order, two to a side, so that the folded stack reads as a book."""

from msgspec.structs import replace

from rtw_print.geometry.box import Box
from rtw_print.press.options import PrintOptions
from rtw_print.scene import Document, Drawing, Node, Page, fitted


def booklet(document: Document, options: PrintOptions) -> Document:
    """Pages set at half the paper's size are not scaled. Blank pages at the end make the count a multiple of four."""
    width, height = max(options.width, options.height) / 2, min(options.width, options.height)
    count = -(-len(document.pages) // 4) * 4
    sides = []
    for side in range(count // 2):
        outer, inner = count - 1 - side, side
        nodes: list[Node] = []
        for half, index in enumerate((inner, outer) if side % 2 else (outer, inner)):
            if index < len(document.pages):
                page = document.pages[index]
                nodes.append(fitted(Drawing(page.width, page.height, page.nodes), Box(half * width, 0, width, height)))
        sides.append(Page(2 * width, height, tuple(nodes)))
    # The fold is parallel to the paper's short edges, and each sheet turns about it.
    return replace(document, pages=tuple(sides), duplex="short-edge")
