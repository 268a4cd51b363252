"""Stops a game's own code when it loops for ever."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Hung(Exception):
    pass


@contextmanager
def watchdog(seconds: float) -> Iterator[list[int]]:
    """Raises Hung in the main thread if the yielded counter stands still for this long."""
    progress, done, fired = [0], threading.Event(), threading.Event()

    def watch() -> None:
        seen = 0
        while not done.wait(seconds):
            if progress[0] == seen:
                fired.set()
                _thread.interrupt_main()
                return
            seen = progress[0]

    on_main = threading.current_thread() is threading.main_thread()
    if on_main:
        # A job started in the background ignores interrupts, and would ignore ours too.
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield progress
    except KeyboardInterrupt as interrupt:
        if fired.is_set():
            raise Hung(f"one move took more than {seconds:g} s").with_traceback(interrupt.__traceback__) from None
        raise
    finally:
        done.set()
        if on_main:
            signal.signal(signal.SIGINT, previous)
