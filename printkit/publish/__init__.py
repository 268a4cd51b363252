"""In: verified books. Out: the site with its search, and the typeset book."""
