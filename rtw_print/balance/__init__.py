"""balance.pdf: what a designer wants to see before a playtest."""
