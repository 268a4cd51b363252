"""Finds the mistakes in a `rules.py` that show without playing it, each at its line."""
