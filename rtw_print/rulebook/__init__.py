"""Chapters to pages, by `manuscript` and then `book`. Other documents use `blocks` and `paging.set_pages`."""
