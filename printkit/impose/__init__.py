"""In: drawn pieces and print options. Out: a Document, which is a list of pages of drawings.

`packing` and `tiles` are geometry alone. `sheets` decides what lies where, `pages` draws it, and `document` adds the
cover and the instructions.
"""
