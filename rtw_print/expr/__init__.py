"""The one expression language: Jinja's, sandboxed, with undefined names fatal."""

from rtw_print.expr.compiled import Expression, Scope, Template

__all__ = ["Expression", "Scope", "Template"]
