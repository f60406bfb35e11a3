"""A saved game for Tabletop Simulator, laid out ready to play."""
