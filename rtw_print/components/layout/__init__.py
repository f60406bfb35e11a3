"""Layouts: from YAML (`library`) to elements, to parts with their values filled in, to scenes (`painter`)."""
