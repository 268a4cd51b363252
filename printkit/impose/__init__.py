"""In: drawn pieces. Out: pages. `pack` and `tiles` are geometry alone; `pages` and `cover` put drawings on it."""
