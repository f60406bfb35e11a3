"""Fonts, icons, measuring, wrapping and fitting. It is done here once, so back ends never wrap."""
