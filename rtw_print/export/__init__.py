"""The same scenes for other destinations: images, cutting machines, print shops and a virtual table."""
