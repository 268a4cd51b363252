"""In: a face of the layout and a row of a table. Out: the drawing of that side of a piece."""
