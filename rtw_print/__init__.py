"""A compiler for tabletop games: rules data in, a printable kit out."""

__version__ = "0.1.0"
