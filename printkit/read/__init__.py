"""Reads a game's files. Start at `sources.load`.

In: `game.yaml` and tables, as people save them. Out: a Kit, or an InputError that gives the line of every fault.
"""
