"""Scenes as files: PDF, SVG and PNG."""
