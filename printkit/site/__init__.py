"""In: verified pages. Out: the rules site, built by MkDocs, with its search, downloads and play pages."""
