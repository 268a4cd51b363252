"""What a `rules.py` is written with: pieces, zones, areas, and the decorators that declare moves."""
