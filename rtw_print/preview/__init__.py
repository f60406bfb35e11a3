"""The live preview: a page on loopback that follows a game's folder."""
