"""A game's files, read into values that know their line and column."""
