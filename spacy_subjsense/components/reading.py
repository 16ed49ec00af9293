"""Reads back what earlier stages wrote, for stages that were added one by one."""

from itertools import pairwise
from typing import Any

import numpy as np

from ..batch import Batch
from ..findings import CANDIDATES, Candidates, Finding, Uses
from ..inventory import Inventory
from . import records
from .records import Offsets, SentenceRecord


def read_records(batch: Batch) -> list[SentenceRecord | None]:
    """The record of each of `batch.spans`."""
    return [
        records.sentence_record(batch.docs[doc], start, start + length)
        for doc, start, length in batch.spans
    ]


def read_values(batch: Batch, name: str) -> list[Any]:
    starts = batch.char_starts.tolist()
    return [
        doc.user_data.get(records.key(name, start))
        for doc, (first, last) in zip(batch.docs, pairwise(batch.doc_bounds), strict=True)
        for start in starts[first:last]
    ]


def _read_senses(batch: Batch) -> list[int]:
    row_of = Inventory.bundled().row_of
    return [row_of.get(sense, -1) for sense in read_values(batch, "sense")]


def read_candidates(batch: Batch) -> Candidates:
    """WSD's candidates. A sense that someone has set since then stands alone."""
    senses = np.full((len(batch), CANDIDATES), -1, np.int32)
    probabilities = np.zeros(senses.shape, np.float32)
    leaders = np.arange(len(batch))
    stored = read_values(batch, records.CANDIDATES)
    for word, chosen in enumerate(_read_senses(batch)):
        if chosen < 0:
            continue
        fields = (stored[word] or "").split()
        if fields and int(fields[1]) == chosen:
            leaders[word] = max(word - int(fields[0]), batch.bounds[batch.sentence_of[word]])
            senses[word] = [int(field) for field in fields[1::2]]
            probabilities[word] = [float(field) for field in fields[2::2]]
        else:
            senses[word, 0], probabilities[word, 0] = chosen, 1
    return Candidates(senses, probabilities, leaders)


def read_uses(batch: Batch) -> Uses:
    subjectivity = [value or 0.0 for value in read_values(batch, "subjectivity")]
    return Uses(
        np.array(_read_senses(batch), np.int32),
        read_values(batch, "sense_label"),
        np.array(subjectivity),
    )


def read_findings(batch: Batch, known: list[SentenceRecord | None]) -> list[Finding]:
    def words(doc: int, origin: int, offsets: Offsets) -> range:
        first, last = batch.doc_bounds[doc : doc + 2]
        start = batch.char_ends[first:last].searchsorted(origin + offsets[0], "right")
        stop = batch.char_starts[first:last].searchsorted(origin + offsets[1])
        return range(first + int(start), first + int(stop))

    return [
        Finding(
            words(doc, origin, clue.offsets),
            clue.kind,
            clue.evidence,
            clue.score,
            clue.polarity,
            clue.voice,
            (words(doc, origin, clue.target) or None) if clue.target else None,
            tuple(filter(None, (words(doc, origin, source) for source in clue.sources))),
            clue.overridden,
        )
        for (doc, origin, _), record in zip(batch.spans, known, strict=True)
        if record is not None
        for clue in records.clue_records(batch.docs[doc], origin)
    ]
