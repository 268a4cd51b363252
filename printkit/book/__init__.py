"""In: a verified `Rulebook` and its played examples. Out: the printed rulebook as a PDF.

`manuscript` turns the pages into flowables, `pagination` lays those into columns, and `pdf` draws them.
"""
