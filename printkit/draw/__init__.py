"""In: a Kit. Out: a drawing of each side of each piece.

A drawing is a tree of paths, pictures and laid-out text (see `shapes`). Its lengths are in mm, and y runs down.
"""
