"""Reads `game.yaml`. To add a key, list it in `keys` and read it in the module for its section.

In: a game folder. Out: a Kit.
"""
