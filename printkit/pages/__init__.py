"""In: a game's Markdown pages. Out: a `Rulebook` of their rules and example blocks, with macros to expand."""
