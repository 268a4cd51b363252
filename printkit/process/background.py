"""Gives jobs to the other cores while this process goes on. It does a job itself if no worker has begun it in time."""

import os
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from printkit.process.garbage import rare_collections
from printkit.process.workers import worker_pool

T = TypeVar("T")


class Background:
    """Without `submit`, there are no workers."""

    def __init__(self, submit: Callable[[bytes], Future[Any]] | None = None) -> None:
        self._submit = submit

    def start(self, job: Callable[[], T], here: Callable[[], T] | None = None) -> Callable[[], T]:
        """Returns the function that gives the job's result. `here` is a quicker way to do it in this process."""
        own = here or job
        if self._submit is None:
            return own
        # A pool would pickle the job later, in a thread of its own, while this one may be changing its data.
        future = self._submit(pickle.dumps(job))
        return lambda: own() if future.cancel() else future.result()


@contextmanager
def background(most_workers: int) -> Iterator[Background]:
    """Jobs are begun in the order in which they were started, so ask for the last one's result first."""
    workers = min(most_workers, (os.cpu_count() or 1) - 1)
    if workers < 1:
        yield Background()
        return
    # A pool of processes takes on jobs before it can begin them, so they wait their turn in a pool of threads.
    turns = ThreadPoolExecutor(workers)
    # A forked process would lack the threads that libraries such as Typst have started, and wait for them for ever.
    with worker_pool(workers, start_method="spawn") as pool:
        try:
            yield Background(lambda job: turns.submit(_in_worker, pool, job))
        finally:
            turns.shutdown(wait=False, cancel_futures=True)


def _in_worker(pool: ProcessPoolExecutor, job: bytes) -> Any:
    return pool.submit(_run, job).result()


def _run(job: bytes) -> Any:
    with rare_collections():
        return pickle.loads(job)()
