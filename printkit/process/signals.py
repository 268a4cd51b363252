"""Makes Ctrl-C, SIGTERM and a closed terminal stop a command in the same way: only after it has tidied up."""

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
    """Keeps the program from stopping while new files replace old ones. Any thread may use it."""
    with signals_held(), _swapping:
        yield


def signals_held() -> AbstractContextManager[None]:
    """Delays Ctrl-C and termination signals until the block ends."""
    return _deferred((signal.SIGINT, *TERMINATIONS), lambda: None)


@contextmanager
def _deferred(numbers: Iterable[int], on_first: Callable[[], None]) -> Iterator[None]:
    """Collects these signals, and raises them again when the block ends. The first one also calls `on_first`."""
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
