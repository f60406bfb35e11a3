"""Makes new games: a tiny complete one, a copy of another, or one from a designer's table."""
