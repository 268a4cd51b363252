"""Ctrl-C, SIGTERM and a closed terminal stop a command alike: it tidies up, and never stops halfway through a swap."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

TERMINATIONS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_swapping = threading.RLock()


@contextmanager
def tidy_termination() -> Iterator[None]:
    """A signal that would end the process at once unwinds the stack first, as Ctrl-C does."""

    def interrupt() -> None:
        raise KeyboardInterrupt

    with _deferred((number for number in TERMINATIONS if signal.getsignal(number) == signal.SIG_DFL), interrupt):
        yield


@contextmanager
def uninterrupted() -> Iterator[None]:
    """For the moment in which files are swapped, in any thread."""
    with signals_held(), _swapping:
        yield


def signals_held() -> AbstractContextManager[None]:
    return _deferred((signal.SIGINT, *TERMINATIONS), lambda: None)


@contextmanager
def _deferred(numbers: Iterable[int], on_first: Callable[[], None]) -> Iterator[None]:
    """Delivers these signals only at the end."""
    received: list[int] = []

    def receive(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            on_first()

    on_main = threading.current_thread() is threading.main_thread()
    handlers = {number: signal.signal(number, receive) for number in numbers if on_main}
    try:
        yield
    finally:
        with _swapping:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            for number in dict.fromkeys(received):
                signal.raise_signal(number)
