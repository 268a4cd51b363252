"""The local web server behind `studio`, `build --watch`, `site serve` and `play --web`.

In: a folder or pages in memory, the paths to watch, and a function that rebuilds.
Out: pages on localhost, which reload themselves after each save.
"""


class PortError(Exception):
    """The server cannot listen on the port that was asked for."""
