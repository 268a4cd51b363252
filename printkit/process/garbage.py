"""Keeps Python's garbage collector from slowing down work that makes many objects and frees few."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Python's own threshold is 700 to 2,000.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def rare_collections() -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
