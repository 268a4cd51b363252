"""In: a kit and its rules. Out: the page that plays the game, for a static site or a local server.

`page` holds the JavaScript. It sends requests to `referee`, which runs in Pyodide or behind `server`.
"""
