"""In: a book's elements. Out: its PDF.

`widths` sizes the elements, and `pagination` evens out the columns. The files in `template/` say how everything looks.
They read the elements as JSON, so no text is ever markup.
"""
