"""Lengths, boxes, outlines and grids, in mm from the top left."""
