"""Compares two versions of a game.

In: two folders, built-in games or git revisions. Out: a Comparison, which is written as text and as an HTML page.
"""
