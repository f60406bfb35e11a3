"""An SVG file as a tree of elements with their styles worked out. It can refer to nothing outside itself."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from rtw_print import limits
from rtw_print.findings import Fault, over_limit

Style = dict[str, str]

INHERITED = frozenset(
    "color fill fill-opacity fill-rule clip-rule stroke stroke-opacity stroke-width stroke-linecap stroke-linejoin "  # noqa: SIM905
    "stroke-miterlimit stroke-dasharray stroke-dashoffset visibility paint-order "
    "marker marker-start marker-mid marker-end".split()
)
_PROPERTIES = INHERITED | {
    *("display", "opacity", "overflow", "clip-path", "mask", "filter", "mix-blend-mode", "vector-effect"),
    *("transform", "transform-origin", "transform-box", "rotate", "scale", "translate"),
}
_GEOMETRY = frozenset(("d", "r", "rx", "ry", "cx", "cy", "x", "y"))
_SVG = "http://www.w3.org/2000/svg "
_SELECTOR = re.compile(r"\*|[\w-]*(?:[.#][\w-]+)?")
_FLATTEN = "Export the art as PNG, or take that out in your drawing program."


def unsupported(what: str, hint: str = _FLATTEN) -> Fault:
    return Fault("unsupported-art", f"it uses {what}, which cannot be drawn", hint)


class SvgDocument:
    def __init__(self, data: bytes) -> None:
        if len(data) > limits.SVG_CHARACTERS:
            raise over_limit(f"it has {len(data):,} bytes", limits.SVG_CHARACTERS)
        self.root = _parse(data)
        if self.root.tag != "svg":
            raise ValueError("it does not start with <svg>")
        self._by_id = {element.get("id"): element for element in reversed(list(self.root.iter()))}
        self._rules: dict[str, dict[str, tuple[int, str]]] = {}
        self._styles: dict[Element, Style] = {}
        self._sizes: dict[Element, tuple[int, int]] = {}
        self._read_rules("".join(sheet.text or "" for sheet in self.root.iter("style")))
        self._size(self.root, 0)

    def target(self, reference: str) -> Element:
        """The element that `#id` or `url(#id)` names."""
        name = reference.strip().removeprefix("url(").strip("'\") ")
        if not name.startswith("#"):
            raise Fault(
                "outside-folder", f"it refers to another file, '{name[:60]}'", "Put all of the art in one file."
            )
        if name[1:] not in self._by_id:
            raise ValueError(f"it has no element {name[:60]}")
        return self._by_id[name[1:]]

    def style(self, element: Element) -> Style:
        """What the element sets for itself: attributes, then style sheets, then its `style`."""
        if element not in self._styles:
            tag, classes = element.tag, [f".{name}" for name in element.get("class", "").split()]
            own_id = f"#{element.get('id')}"
            style = {key: value.strip() for key, value in element.items() if key in _PROPERTIES}
            layers = []
            for selectors in (["*"], [tag], classes, [tag + name for name in classes], [own_id], [tag + own_id]):
                matched = [pair for selector in selectors for pair in self._rules.get(selector, {}).items()]
                layers += [(key, value) for key, (_, value) in sorted(matched, key=lambda pair: pair[1])]
            layers += _declarations(element.get("style", "")).items()
            for key, value in sorted(layers, key=lambda pair: pair[1].endswith("!important")):
                style[key] = value.removesuffix("!important").strip()
            self._styles[element] = {key: value for key, value in style.items() if value not in ("", "inherit")}
        return self._styles[element]

    def _read_rules(self, css: str) -> None:
        plain = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", css)
        if "@import" in plain.lower():
            raise Fault("outside-folder", "it imports a style sheet", "Put all of the art in one file.")
        for order, rule in enumerate(plain.split("}")):
            selectors, _, body = rule.partition("{")
            if "{" in body:
                raise unsupported(f"the style rule '{selectors.strip()[:40]}'")
            declared = {key: (order, value) for key, value in _declarations(body).items()}
            for selector in map(str.strip, selectors.split(",") if declared else ()):
                if not _SELECTOR.fullmatch(selector):
                    raise unsupported(f"the style rule '{selector[:40]}'", "Export it with inline styles.")
                self._rules.setdefault(selector, {}).update(declared)

    def _size(self, element: Element, depth: int) -> tuple[int, int]:
        """Counts elements and characters with every copy written out, before any work is spent on them."""
        if depth > limits.SVG_DEPTH:
            raise over_limit("it is nested too deep, or uses itself", limits.SVG_DEPTH)
        if element not in self._sizes:
            parts = list(element)
            if element.tag == "use":
                parts.append(self.target(element.get("href", "")))
            if (clip := self.style(element).get("clip-path", "")).startswith("url("):
                parts.append(self.target(clip))
            sizes = [self._size(part, depth + 1) for part in parts]
            count = 1 + sum(size[0] for size in sizes)
            characters = sum(map(len, element.attrib.values())) + sum(size[1] for size in sizes)
            if count > limits.SVG_ELEMENTS:
                raise over_limit("it has too many elements, counting copies", limits.SVG_ELEMENTS)
            if characters > limits.SVG_CHARACTERS:
                raise over_limit("it has too many characters, counting copies", limits.SVG_CHARACTERS)
            self._sizes[element] = count, characters
        return self._sizes[element]


def _declarations(text: str) -> Style:
    pairs = {key.strip().lower(): value.strip() for key, _, value in (part.partition(":") for part in text.split(";"))}
    if geometry := sorted(_GEOMETRY.intersection(pairs)):
        raise unsupported(f"'{geometry[0]}' as a style")
    return {key: value for key, value in pairs.items() if key in _PROPERTIES}


def _parse(data: bytes) -> Element:
    """SVG's own tags lose their namespace. Those of drawing programs keep it, after a space."""
    builder, count = TreeBuilder(), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        if (count := count + 1) > limits.SVG_ELEMENTS:
            raise over_limit("it has too many elements", limits.SVG_ELEMENTS)
        if link := attributes.pop("http://www.w3.org/1999/xlink href", None):
            attributes.setdefault("href", link)
        builder.start(tag.removeprefix(_SVG), attributes)

    def refuse_declaration(*_: object) -> None:
        raise unsupported("XML entities or declarations", "Save it as plain SVG.")

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise Fault("outside-folder", "it links to a style sheet", "Put all of the art in one file.")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler = lambda tag: builder.end(tag.removeprefix(_SVG))
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    parser.ProcessingInstructionHandler = instruction
    parser.Parse(data.lstrip(), True)
    return builder.close()
