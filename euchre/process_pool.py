"""The worker processes of the command line's parallel commands."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context


@contextmanager
def open_process_pool(process_count: int | None) -> Iterator[ProcessPoolExecutor]:
    """Yield a pool of `process_count` workers, by default one a core. Exiting cancels its pending tasks."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the workers already fill the cores
    pool = ProcessPoolExecutor(process_count, get_context("spawn"))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
