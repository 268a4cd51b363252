"""In: games and their pages. Out: the rules site, built by MkDocs, with its search, downloads and play pages.

`mkdocs_plugin` drives the build. `web_book` writes each page's HTML, and `assets` holds the scripts and styles.
"""
