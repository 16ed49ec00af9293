"""Partitions of texts in, partitions of sentence rows out."""

from collections.abc import Iterable
from typing import Any, TypeVar

import dask.bag as db
import dask.dataframe as dd
import pandas as pd
from dask import delayed

from ..rows import CLUE_FIELDS, Row, apart_from, to_rows
from . import records
from .shipping import PipelineSource, Shipment, as_task

Corpus = TypeVar("Corpus", db.Bag, dd.DataFrame)

ROW_TYPES = {
    "partition": "int64",
    "doc": "int64",
    "sentence": "string",
    "start": "int64",
    "end": "int64",
    "voice": "string",
    "is_subjective": "bool",
    "subjectivity": "float64",
    "writer_subjectivity": "float64",
    **dict.fromkeys(CLUE_FIELDS, "string"),
}
"""Dask has to know the columns before any row exists."""


def tag(corpus: Corpus, nlp: PipelineSource, *, column: str = "text") -> Corpus:
    """The rows of `to_rows` with the corpus's other columns, lazily: a bag for a bag of strings or
    dicts, a DataFrame for a DataFrame. `doc` counts from 0 in each `partition`.
    """
    records.check_corpus(corpus, column)
    pipeline = as_task(Shipment.of(nlp))
    if isinstance(corpus, db.Bag):
        return db.from_delayed(
            [
                delayed(_tag_records)(part, number, pipeline, column)
                for number, part in enumerate(corpus.to_delayed())
            ]
        )
    meta = _beside([], corpus._meta, column)
    return corpus.map_partitions(_tag_frame, pipeline, column, meta=meta)


def _rows(cells: Iterable[Any], partition: int, pipeline: Shipment) -> list[Row]:
    with pipeline.opened() as nlp:
        docs = records.read(nlp, cells, partition)
        return [{"partition": partition, **row} for row in to_rows(docs)]


def _tag_records(part: Iterable[Any], partition: int, pipeline: Shipment, column: str) -> list[Row]:
    pairs = [records.split(record, column) for record in part]
    rows = _rows((text for text, _ in pairs), partition, pipeline)
    return [row | apart_from(ROW_TYPES, pairs[row["doc"]][1]) for row in rows]


def _tag_frame(
    frame: pd.DataFrame, pipeline: Shipment, column: str, partition_info: dict[str, Any]
) -> pd.DataFrame:
    return _beside(_rows(frame[column], partition_info["number"], pipeline), frame, column)


def _beside(rows: list[Row], frame: pd.DataFrame, column: str) -> pd.DataFrame:
    """The rows with their records' index and other columns, which keep their types."""
    ours = pd.DataFrame(rows, columns=list(ROW_TYPES)).astype(ROW_TYPES)
    theirs = frame.drop(columns=column).iloc[ours["doc"]]
    theirs.columns = list(apart_from(ROW_TYPES, dict.fromkeys(theirs.columns)))
    return pd.concat([ours, theirs.reset_index(drop=True)], axis=1).set_axis(theirs.index)
