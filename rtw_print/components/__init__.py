"""Pieces, boards, flowcharts and charts, as scenes."""
