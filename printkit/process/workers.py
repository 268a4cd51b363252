"""A pool of processes that never outlive the command that started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any

from printkit.process.signals import TERMINATIONS, signals_held

# Windows can wait for no more processes than this.
_MOST_WORKERS = 61
_SECONDS_TO_TIDY_UP = 10


class _Pool(ProcessPoolExecutor):
    def submit(self, *arguments: Any, **settings: Any) -> Any:
        """An interrupt in here can leave the pool's lock held, and shutting it down would then wait for ever."""
        with signals_held():
            return super().submit(*arguments, **settings)

    def stop(self, workers: Collection[BaseProcess]) -> None:
        results: Any = self._result_queue
        self.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_SECONDS_TO_TIDY_UP)
            worker.kill()
        # A worker may have sent half a result. The pool waits for the rest while this end of its pipe is open.
        # Only shutdown(wait=True) closes it publicly, and that is the call that would wait.
        results._writer.close()


@contextmanager
def worker_pool(
    count: int, prepare: Callable[[], object] | None = None, start_method: str | None = None
) -> Iterator[ProcessPoolExecutor]:
    """Each worker calls `prepare` once. An error or an interrupt stops them in the middle of their work."""
    others = set(multiprocessing.active_children())
    pool = _Pool(
        min(count, _MOST_WORKERS), multiprocessing.get_context(start_method), initializer=partial(_start, prepare)
    )
    try:
        yield pool
    except BaseException:
        with signals_held():
            pool.stop(set(multiprocessing.active_children()) - others)
        raise
    pool.shutdown(cancel_futures=True)


def _start(prepare: Callable[[], object] | None) -> None:
    # A terminal sends Ctrl-C to every process, and it is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in TERMINATIONS:
        if number == signal.SIGTERM or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
