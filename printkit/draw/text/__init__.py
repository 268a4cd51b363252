"""In: text with markup, a style and a box. Out: shaped glyphs in lines that fit the box."""
