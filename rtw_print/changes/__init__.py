"""What changed since a baseline, and the hand-out and reprint that follow from it."""
