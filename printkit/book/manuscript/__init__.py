"""In: the trees of a rulebook's pages. Out: the elements of its book, in order, with their pictures and links."""
