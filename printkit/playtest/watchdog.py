"""Runs a game's own code so that it can neither hang, nor end the program, nor spoil its output."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from printkit.engine.state.crashes import crash
from printkit.model.kit import Kit
from printkit.model.problems import InputError

PATIENCE = 10.0


class Hung(Exception):
    pass


class Exited(Exception):
    pass


@contextmanager
def watchdog(seconds: float | None = None) -> Iterator[list[int]]:
    """Raises Hung in the main thread if the yielded counter stands still for this long.

    `sys.exit()` becomes Exited, and what is printed goes to standard error.
    """
    seconds = seconds or PATIENCE
    progress = [0]
    done = threading.Event()
    fired = threading.Event()

    def watch() -> None:
        seen = 0
        # It goes on interrupting, in case a bare `except` swallows the first time.
        while not done.wait(min(seconds, 0.5) if fired.is_set() else seconds):
            if progress[0] == seen:
                fired.set()
                _thread.interrupt_main()
            seen = progress[0]

    on_main = threading.current_thread() is threading.main_thread()
    if on_main:
        # A job started in the background ignores interrupts, and would ignore ours too.
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=watch, daemon=True).start()
    try:
        with redirect_stdout(sys.stderr):
            yield progress
    except KeyboardInterrupt as interrupt:
        if fired.is_set():
            raise Hung(f"one move took more than {seconds:g} s").with_traceback(interrupt.__traceback__) from None
        raise
    except SystemExit as leaving:
        raise Exited("they tried to end the program").with_traceback(leaving.__traceback__) from None
    finally:
        done.set()
        if on_main:
            signal.signal(signal.SIGINT, previous)


@contextmanager
def running(kit: Kit) -> Iterator[list[int]]:
    """A watchdog that turns whatever the rules raise into an InputError at their line."""
    try:
        with watchdog() as progress:
            yield progress
    except InputError:
        raise
    except Exception as error:
        raise InputError([crash(kit, error)]) from None
