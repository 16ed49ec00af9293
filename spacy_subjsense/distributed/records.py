"""The texts in a partition of a bag or a DataFrame."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import dask.bag as db
import dask.dataframe as dd
import pandas as pd
from spacy.language import Language
from spacy.tokens import Doc

from ..errors import InputError

BATCH_DOCS = 64
"""spaCy's default would have the parser hold hundreds of articles at once."""


def check_corpus(corpus: Any, column: str) -> None:
    if isinstance(corpus, dd.DataFrame):
        _check_column(column, corpus.columns)
    elif not isinstance(corpus, db.Bag):
        raise InputError(
            f"The corpus must be a Dask bag or DataFrame, not {type(corpus).__name__}. "
            "Make one with dask.bag.from_sequence or dask.dataframe.from_pandas."
        )


def _check_column(column: str, names: Iterable[Any]) -> None:
    if column not in names:
        raise InputError(
            f"There is no column {column!r}, only {', '.join(map(repr, names))}. "
            "Name the one that holds the text with `column=`."
        )


def split(record: Any, column: str) -> tuple[Any, dict[str, Any]]:
    """A bag's record as its text and its other fields."""
    if not isinstance(record, Mapping):
        return record, {}
    _check_column(column, record)
    return record[column], {name: value for name, value in record.items() if name != column}


def read(nlp: Language, cells: Iterable[Any], partition: int) -> Iterator[Doc]:
    """One Doc a cell, and an empty Doc for a missing value."""

    def checked(number: int, cell: Any) -> str:
        if isinstance(cell, str):
            if len(cell) <= nlp.max_length:
                return cell
            fault = f"has {len(cell):,} characters, and the limit is {nlp.max_length:,}. Split it."
        elif pd.isna(cell) is True:
            return ""
        else:
            fault = f"holds {type(cell).__name__} where text belongs. Convert it, or filter it out."
        raise InputError(f"Record {number} of partition {partition} {fault}")

    return nlp.pipe((checked(*item) for item in enumerate(cells)), batch_size=BATCH_DOCS)
