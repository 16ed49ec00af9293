"""Runs a job over batches of records, here or in worker processes, and keeps their order."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing import get_context, parent_process
from typing import TYPE_CHECKING, TypeVar

from .corpora.record import Record
from .errors import SetupError
from .grouping import in_groups
from .pipeline import Pipeline

if TYPE_CHECKING:
    from .documents import Annotator, Tagged

T = TypeVar("T")
Job = Callable[[list["Tagged"]], T]

BATCH_CHARACTERS = 40_000
BATCH_RECORDS = 1000
WAITING_BATCHES = 3
"""For each worker. Reading runs no further ahead than this, so memory stays flat."""
MOST_PROCESSES = 256


def map_batches(
    job: Job[T], records: Iterable[Record], pipeline: Pipeline, processes: int = 1
) -> Iterator[T]:
    """Each batch's result. The job must return no Docs, and for workers, be picklable."""
    if not 1 <= processes <= MOST_PROCESSES:
        raise SetupError(f"Give 1 to {MOST_PROCESSES} processes, one a core, not {processes}.")
    if processes > 1:
        yield from _in_workers(job, batches(records), pipeline, processes)
        return
    annotator = None
    for batch in batches(records):
        # Loading late lets a mistake in the first file show at once.
        annotator = annotator or _load(pipeline)
        yield annotator.run(job, batch)


def batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    return in_groups(
        records, lambda r: len(r.text), most_items=BATCH_RECORDS, full_size=BATCH_CHARACTERS
    )


def _load(pipeline: Pipeline) -> "Annotator":
    from .documents import Annotator

    return Annotator(pipeline.load())


def _in_workers(
    job: Job[T], work: Iterable[list[Record]], pipeline: Pipeline, processes: int
) -> Iterator[T]:
    pool = ProcessPoolExecutor(processes, get_context("spawn"), initializer=_start_worker)
    waiting: deque[Future[T]] = deque()
    try:
        for batch in work:
            waiting.append(pool.submit(_work, job, batch, pipeline))
            if len(waiting) > WAITING_BATCHES * processes:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool as error:
        raise SetupError(
            "A worker process died, most likely for lack of memory: use fewer processes. "
            'In a script, start the work under `if __name__ == "__main__":`.'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C reaches every process, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


@cache
def _workers_annotator(pipeline: Pipeline) -> "Annotator":
    from threadpoolctl import threadpool_limits

    annotator = _load(pipeline)
    threadpool_limits(1)  # or each worker's BLAS would claim every core
    return annotator


def _work(job: Job[T], batch: list[Record], pipeline: Pipeline) -> T:
    return _workers_annotator(pipeline).run(job, batch)
