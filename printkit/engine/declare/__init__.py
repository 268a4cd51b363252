"""What a `rules.py` is written with: pieces, areas, scores and effects, and the decorators that declare moves."""
