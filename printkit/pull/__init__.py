"""Fetches the shared sheets that a layout links to. No other command reads a `url`.

In: a game's folder. Out: its tables, brought up to date unless they were edited here, and the cards that changed.
"""
