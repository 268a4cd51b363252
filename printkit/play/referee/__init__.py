"""In: the play page's requests, as JSON. Out: frames to show. It runs in the browser, on the standard library alone."""
