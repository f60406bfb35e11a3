"""The pipeline, from a game's folder to findings and files. It prints nothing."""
