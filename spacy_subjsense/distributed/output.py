"""Runs a tagging job into a folder.

A partition's file is named by its number, so a task that runs again after a worker has died
replaces its own file, and no record is doubled.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import dask.bag as db
import dask.dataframe as dd
import pandas as pd
from dask import compute, delayed
from fsspec.core import OpenFile, open_files, url_to_fs

from ..errors import InputError
from ..rows import Row
from .tagging import ROW_TYPES

FINISHED = "_SUCCESS"
"""The empty file by which Spark, Hadoop and their users know that a folder is complete."""


def write_jsonl(rows: db.Bag | dd.DataFrame, folder: str | Path) -> None:
    """Write the result of `tag` as JSON Lines, into a new or empty folder or fsspec URL."""
    parts = (rows if isinstance(rows, db.Bag) else _with_index(rows)).to_delayed()
    with _job(folder):
        files = open_files(f"{folder}/part.*.jsonl", "wt", encoding="utf-8", num=len(parts))
        compute(*map(delayed(_write_lines), parts, files))


def _write_lines(partition: Iterable[Row] | pd.DataFrame, file: OpenFile) -> None:
    """Dask's own writers give an empty partition a blank line, which is not JSON."""
    with file as lines:
        if not isinstance(partition, pd.DataFrame):
            for row in partition:
                print(json.dumps(row, ensure_ascii=False, default=str), file=lines)
        elif len(partition):
            options = {"force_ascii": False, "date_format": "iso", "double_precision": 15}
            partition.to_json(lines, orient="records", lines=True, **options)


def write_parquet(
    rows: db.Bag | dd.DataFrame, folder: str | Path, *, types: Mapping[str, Any] | None = None
) -> None:
    """Write the result of `tag` as Parquet, into a new or empty folder or fsspec URL.

    A bag has no schema, so `types` gives the pandas type of each of its records' own fields.
    """
    if isinstance(rows, db.Bag):
        wanted = {**ROW_TYPES, **(types or {})}
        parts = [delayed(_frame)(part, wanted) for part in rows.to_delayed()]
        frame = dd.from_delayed(parts, meta=_frame([], wanted), verify_meta=False)
    else:
        frame = _with_index(rows)
    with _job(folder):
        frame.to_parquet(str(folder), write_index=False)


def _with_index(rows: dd.DataFrame) -> dd.DataFrame:
    """A named index is the user's data; a nameless one only counts."""
    return rows if rows.index.name is None else rows.reset_index()


def _frame(partition: list[Row], types: Mapping[str, Any]) -> pd.DataFrame:
    rows = list(partition)
    if untyped := {name for row in rows for name in row} - set(types):
        raise InputError(
            f"Parquet needs a type for the fields {sorted(untyped)}. Give them as in "
            'types={"id": "Int64", "title": "string"}, or use write_jsonl.'
        )
    return pd.DataFrame(
        {name: pd.Series([row.get(name) for row in rows], dtype=types[name]) for name in types}
    )


@contextmanager
def _job(folder: str | Path) -> Iterator[None]:
    files, path = url_to_fs(str(folder))
    if files.exists(path) and files.ls(path):
        raise InputError(
            f"{folder} is not empty, and its files would mix with the new ones. "
            "Remove it, or choose another folder."
        )
    files.makedirs(path, exist_ok=True)
    yield
    files.touch(f"{path}/{FINISHED}")
