"""In: a verified `Rulebook` and its played examples. Out: the printed rulebook as a PDF, typeset by Typst.

`content` turns each page's tree into elements, and `manuscript` puts those in the book's order. `widths` sizes them,
and `pagination` evens out the columns. The files in `template/` read the elements as JSON, so no text is ever markup.
"""
