"""The resolved game: what game.yaml declares, with its tables typed and computed."""
