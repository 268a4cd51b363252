"""Makes a new game folder, for `printkit new` and the studio.

In: a starter, a table, pictures, a game or a rulebook. Out: the files of a game that builds as it stands.
"""
