"""In: a verified `Rulebook` and its played examples. Out: the printed rulebook as a PDF.

`manuscript` turns the pages' trees into `elements`, and `typeset` has Typst set those on pages. `pdf` runs both.
"""
