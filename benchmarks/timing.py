"""Processor time, which other work on the machine disturbs less than it does the clock."""

import time
from collections.abc import Callable


def least_seconds(job: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    return min(times)
