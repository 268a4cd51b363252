"""In: a page's Markdown, with its macros expanded. Out: the `Document` that the site, book, search and verify read."""
