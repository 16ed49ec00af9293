"""Throughput on a local Dask cluster, beside `nlp.pipe`, and the cost of 100 million sentences."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import dask.bag as db
from distributed import Client

from spacy_subjsense import Pipeline, distributed, to_rows
from spacy_subjsense.corpora.training import read_jsonl
from spacy_subjsense.distributed.records import BATCH_DOCS

from . import arguments
from .tables import print_table

CORPUS_SENTENCES = 100_000_000
PARTITIONS_A_WORKER = 4


def seconds(work: Callable[[], object]) -> float:
    """Wall time, since the work is done in other processes."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(texts: list[str], workers: int, *, parse: bool) -> list[tuple[str, float, float]]:
    """For each job its name, its sentences a second for each core, and its bytes a sentence."""
    nlp = Pipeline(parse=parse).load()
    name = "subjsense" if parse else "subjsense_filter"
    corpus = db.from_sequence(texts, npartitions=workers * PARTITIONS_A_WORKER)
    rows = distributed.tag(corpus, nlp)
    nlp("This loads the models.")
    serial: list[dict[str, object]] = []
    alone = seconds(lambda: serial.extend(to_rows(nlp.pipe(texts, batch_size=BATCH_DOCS))))
    found = [(f"`{name}`, serial, nothing written", len(serial) / alone, 0.0)]
    with (
        Client(n_workers=workers, threads_per_worker=1, dashboard_address="127.0.0.1:0"),
        tempfile.TemporaryDirectory() as folder,
    ):
        # A long job pays for start-up once, so a first pass takes that out of the figure.
        rows.count().compute()
        taken = seconds(lambda: distributed.write_parquet(rows, folder))
        size = sum(file.stat().st_size for file in Path(folder).iterdir())
        found.append((f"`{name}` to Parquet", len(serial) / taken / workers, size / len(serial)))
        if parse:
            with nlp.select_pipes(disable="subjsense"):
                taken = seconds(lambda: distributed.learn_patterns(corpus, nlp, rounds=1))
            found.append(("A round of `learn_patterns`", len(serial) / taken / workers, 0.0))
    return found


def main() -> None:
    parser = arguments.parser(__doc__)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument(
        "--documents", type=int, default=3000, help="the filter gets ten times this"
    )
    options = parser.parse_args()
    texts = [doc["text"] for doc in read_jsonl(options.data / "train/raw/amazon.jsonl.gz")]
    found = [
        *measure(texts[: options.documents * 10], options.workers, parse=False),
        *measure(texts[: options.documents], options.workers, parse=True),
    ]
    print_table(
        f"Product reviews, {options.workers} workers",
        ["Job", "Sentences a second for each core", "Core-hours for 100 million", "GB written"],
        [
            (
                job,
                f"{rate:,.0f}",
                f"{CORPUS_SENTENCES / rate / 3600:.1f}",
                f"{size * CORPUS_SENTENCES / 1e9:.1f}" if size else "",
            )
            for job, rate, size in found
        ],
    )


if __name__ == "__main__":
    main()
