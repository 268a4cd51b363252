"""The studio: a page on which a designer changes a game's faces, cards and boards by eye.

In: a game folder, or a table or pictures to make one from. Out: the same files, changed only where they were edited.

`files` changes YAML and CSV in place, `edits` turns what the designer did into such changes, and `view` says what the
page shows. The page keeps nothing: after each edit the folder is read again, as `build` would read it.
"""


class Refusal(Exception):
    """An edit is not made. The message tells the designer why, and what to do instead."""
