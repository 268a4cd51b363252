"""In: the phrases of a plain move. Out: the zones, spaces, pieces and amounts that they name. Nothing is changed."""
