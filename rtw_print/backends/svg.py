"""A drawing as an SVG file at its true size. It needs no font and no other file."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import svgwrite

from rtw_print.backends.svg_glyphs import glyphs_of
from rtw_print.geometry.box import IDENTITY, Matrix
from rtw_print.geometry.lengths import MM_PER_POINT
from rtw_print.geometry.outlines import Outline
from rtw_print.scene import Drawing, Group, Image, Node, Path, Picture, Symbol, Text

# Lasers commonly read a red hairline as a cut, and a blue one as a score.
CUT_COLOR, SCORE_COLOR = "#ff0000", "#0000ff"
_HAIRLINE = 0.025
_SEGMENTS = {"M": "%s%.3f %.3f", "L": "%s%.3f %.3f", "C": "%s" + " ".join(["%.3f"] * 6), "Z": "%s"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(
    drawing: Drawing, title: str = "", cuts: Sequence[Outline] = (), scores: Sequence[Outline] = (), id_prefix: str = ""
) -> str:
    """`cuts` and `scores` become layers above the art. Each SVG inside one web page needs its own `id_prefix`."""
    width, height = f"{drawing.width:.3f}", f"{drawing.height:.3f}"
    svg = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    svg["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    svg["stroke-miterlimit"] = 10  # As in PDF.
    if title:
        svg.set_desc(title=_NOT_IN_XML.sub("", title))

    def layer(name: str) -> Any:
        group = svg.add(svg.g(id=id_prefix + name.lower()))
        group["inkscape:groupmode"], group["inkscape:label"] = "layer", name
        return group

    _Writer(svg, id_prefix, drawing.nodes).add(drawing.nodes, layer("Art"))
    for name, color, outlines in (("Score", SCORE_COLOR, scores), ("Cut", CUT_COLOR, cuts)):
        group = layer(name) if outlines else None
        for outline in outlines:
            group.add(svg.path(_path_data(outline), fill="none", stroke=color, stroke_width=_HAIRLINE))  # type: ignore[union-attr]
    return str(svg.tostring())


class _Writer:
    def __init__(self, svg: Any, id_prefix: str, nodes: Iterable[Node]) -> None:
        self._svg, self._id_prefix = svg, id_prefix
        self._ids: dict[Symbol | Picture | Outline, str] = {}
        self._uses: Counter[Symbol] = Counter()
        self._count(nodes)

    def _count(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            if type(node) is Symbol:
                self._uses[node] += 1
            if type(node) is Group or (type(node) is Symbol and self._uses[node] == 1):
                self._count(node.children)

    def add(self, nodes: Iterable[Node], parent: Any) -> None:
        for node in nodes:
            if type(node) is Path:
                if node.outline and (node.fill or node.stroke):
                    parent.add(self._path(node))
            elif type(node) is Text:
                for line in node.lines():
                    self._add_text(line, parent)
            elif type(node) is Group:
                self._add_group(node, parent)
            elif type(node) is Image:
                box, picture = node.box, node.picture
                matrix = box.width / picture.width, 0, 0, box.height / picture.height, box.x, box.y
                parent.add(self._svg.use(f"#{self._stored(picture)}", transform=_transform(matrix)))
            elif type(node) is Symbol and self._uses[node] > 1:
                parent.add(self._svg.use(f"#{self._stored(node)}"))
            elif type(node) is Symbol:
                self.add(node.children, parent)

    def _add_group(self, group: Group, parent: Any) -> None:
        look = {"transform": _transform(group.matrix)} if group.matrix != IDENTITY else {}
        if group.clip:
            look["clip_path"] = f"url(#{self._stored(group.clip)})"
        children = group.children
        if look and len(children) == 1 and type(children[0]) is Symbol and self._uses[children[0]] > 1:
            parent.add(self._svg.use(f"#{self._stored(children[0])}", **look))
        else:
            self.add(children, parent.add(self._svg.g(**look)) if look else parent)

    def _add_text(self, run: Text, parent: Any) -> None:
        glyphs = glyphs_of(run.font)  # type: ignore[arg-type]
        if data := glyphs.path_data(run.text):
            scale = run.size * MM_PER_POINT / glyphs.units_per_em
            transform, label = _transform((scale, 0, 0, -scale, run.x, run.y)), _NOT_IN_XML.sub("", run.text)
            parent.add(self._svg.path(data, fill=run.color, transform=transform, aria_label=label))

    def _path(self, path: Path) -> Any:
        look = {"fill": path.fill or "none"}
        if path.even_odd:
            look["fill_rule"] = "evenodd"
        if path.stroke:
            look |= {"stroke": path.stroke, "stroke_width": f"{path.stroke_width:.3f}"}
            if path.dash:
                look["stroke_dasharray"] = " ".join(f"{length:.3f}" for length in path.dash)
            if path.round_ends:
                look["stroke_linecap"] = look["stroke_linejoin"] = "round"
        return self._svg.path(_path_data(path.outline), **look)

    def _stored(self, shared: Symbol | Picture | Outline) -> str:
        """Its id among the definitions."""
        if name := self._ids.get(shared):
            return name
        svg = self._svg
        name = self._ids[shared] = f"{self._id_prefix}d{len(self._ids)}"
        if isinstance(shared, Symbol):
            # A <symbol> would clip what is drawn above or to the left of its origin.
            self.add(shared.children, svg.defs.add(svg.g(id=name)))
        elif isinstance(shared, Picture):
            address = f"data:image/{shared.format};base64,{b64encode(shared.data).decode()}"
            svg.defs.add(svg.image(address, size=(shared.width, shared.height), id=name))
        else:
            svg.defs.add(svg.clipPath(id=name)).add(svg.path(_path_data(shared)))
        return name


def _transform(matrix: Matrix) -> str:
    return "matrix({:.7g} {:.7g} {:.7g} {:.7g} {:.3f} {:.3f})".format(*matrix)


def _path_data(outline: Outline) -> str:
    return "".join([_SEGMENTS[segment[0]] for segment in outline]) % tuple(chain.from_iterable(outline))
