"""Draws the `routes` element: a board of routes, with its places, their names, and the land that they lie on."""
