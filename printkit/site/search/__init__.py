"""In: the pages of a site. Out: the indexes that the search in the browser reads, one for each game."""
