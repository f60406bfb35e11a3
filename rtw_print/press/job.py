"""One PDF of a kit, with what the assembly guide needs to say about it."""

from typing import Literal

from msgspec import Struct

from rtw_print.scene import Document

Finishing = Literal["cut", "fold", "glue", "stand", "duplex", "tiles", "poster", "pages", "booklet"]


class Job(Struct, frozen=True):
    """`name` is the file's, without `.pdf`. `sheets` counts pieces of paper, so a duplex pair is one.

    `exceptions` names the pages, where only some are folded or cut.
    """

    name: str
    document: Document
    sheets: int
    finishing: tuple[Finishing, ...]
    stock: str
    contents: str
    optional: bool = False
    exceptions: str = ""
