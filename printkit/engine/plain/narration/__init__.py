"""In: what a plain move has done. Out: the sentences of its events, which become the captions of examples."""
