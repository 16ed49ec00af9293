"""From users' files to rows or Docs: what `subjsense tag` and `subjsense filter` do."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from .corpora.inputs import Paths, Reading, read_documents
from .corpora.prose import count_lines
from .errors import SetupError
from .pipeline import Pipeline
from .rows import CLUE_FIELDS, VERDICT_FIELDS, Row, apart_from, sentence_rows
from .workers import map_batches

if TYPE_CHECKING:
    from spacy.tokens import DocBin

    from .documents import Tagged

FIELDS = ("file", "line", *VERDICT_FIELDS, *CLUE_FIELDS)
"""Our columns in a flat row. The user's own follow."""

_CONFIDENCES: dict[str, Callable[[Row], float]] = {
    "subjective": lambda row: row["subjectivity"],
    "objective": lambda row: 1 - row["subjectivity"],
    "writer": lambda row: row["writer_subjectivity"],
    "reported": lambda row: min(row["subjectivity"], 1 - row["writer_subjectivity"]),
}
_OURS = frozenset(FIELDS)


def tag_files(
    paths: Paths,
    pipeline: Pipeline | None = None,
    *,
    reading: Reading | None = None,
    processes: int = 1,
) -> Iterator[Row]:
    """Stream one dict a sentence, with its file, line, offsets, clues and the user's columns."""
    records = read_documents(paths, reading)
    return chain.from_iterable(map_batches(batch_rows, records, pipeline or Pipeline(), processes))


def filter_files(
    paths: Paths,
    pipeline: Pipeline | None = None,
    *,
    keep: str = "subjective",
    confidence: float = 0.0,
    reading: Reading | None = None,
    processes: int = 1,
) -> Iterator[Row]:
    """The rows of `tag_files` that have a verdict with at least this confidence.

    `keep` is "subjective", "objective", "writer" or "reported". By default nothing is parsed.
    """
    if keep not in _CONFIDENCES:
        raise SetupError(f"The sentences to keep are {', '.join(_CONFIDENCES)}, not {keep!r}.")
    if not 0 <= confidence <= 1:
        raise SetupError(f"The confidence lies between 0 and 1, as in 0.8, not at {confidence}.")
    job, records = partial(_kept_rows, keep, confidence), read_documents(paths, reading)
    pipeline = pipeline or Pipeline(parse=False)
    return chain.from_iterable(map_batches(job, records, pipeline, processes))


def files_to_docbin(
    paths: Paths,
    pipeline: Pipeline | None = None,
    *,
    reading: Reading | None = None,
    processes: int = 1,
) -> "DocBin":
    """The tagged Docs. Each has the cleaned text, and its origin and columns in `user_data`."""
    from spacy.tokens import DocBin

    whole = DocBin(store_user_data=True)
    records = read_documents(paths, reading)
    for part in map_batches(_docbin, records, pipeline or Pipeline(), processes):
        whole.merge(part)
    return whole


def batch_rows(batch: list["Tagged"]) -> list[Row]:
    rows = []
    for record, prose, doc in batch:
        columns = apart_from(_OURS, record.columns)
        line, counted = record.line, record.offset
        for row in sentence_rows(doc, prose):
            if record.running:
                line += count_lines(prose.excerpt(counted, row["start"]))
                counted = row["start"]
            rows.append({"file": record.file, "line": line, **row, **columns})
    return rows


def _kept_rows(keep: str, confidence: float, batch: list["Tagged"]) -> list[Row]:
    voices = ("writer", "reported") if keep == "subjective" else (keep,)
    rows, sureness = batch_rows(batch), _CONFIDENCES[keep]
    return [row for row in rows if row["voice"] in voices and sureness(row) >= confidence]


def _docbin(batch: list["Tagged"]) -> "DocBin":
    import json

    from spacy.tokens import DocBin

    from .corpora.docbin import COLUMNS, ORIGIN

    docs = DocBin(store_user_data=True)
    for record, _, doc in batch:
        # As JSON, because msgpack takes neither very large integers nor half a surrogate pair.
        doc.user_data[COLUMNS] = json.dumps(record.columns)
        doc.user_data[ORIGIN] = json.dumps({"file": record.file, "line": record.line})
        docs.add(doc)
    return docs
