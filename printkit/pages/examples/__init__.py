"""In: the YAML of an example block. Out: an `Example`, and the helpers that read a position as its writer sees it."""
