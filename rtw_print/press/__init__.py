"""Puts finished drawings on paper: sheets, backs, marks, poster tiles and booklets."""
