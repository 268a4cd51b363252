"""Takes a table of routes and the board of places that they join, and gives a board whose spaces are the routes.

`table` reads the rows, `planner` chooses the curve of each, and `arcs` has the geometry.
"""
