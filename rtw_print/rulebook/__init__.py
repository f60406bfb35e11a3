"""Chapters to pages. Other documents use `blocks` and `paging.set_pages`."""

from rtw_print.rulebook.book import set_rulebook
from rtw_print.rulebook.manuscript import Chapter, Manuscript, compile_chapters, read_chapters

__all__ = ["Chapter", "Manuscript", "compile_chapters", "read_chapters", "set_rulebook"]
