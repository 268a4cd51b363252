"""In: a Document, or for `build` and `check` a Kit. Out: PDF, SVG and PNG files and a manifest.

To add a format, write a module that draws the four shapes of `draw.shapes`, and call it from `formats`.
"""
