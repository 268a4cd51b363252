"""In: a kit and its engine. Out: the page that plays it, in a static site or from a local server."""
