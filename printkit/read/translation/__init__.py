"""Translates what a game prints.

In: a Kit and a language. Out: the Kit with its printed text translated, and a list of the texts that are missing.
"""
