"""Chooses the form of `tag`'s and `filter`'s rows, and writes them."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, Any

from ..errors import InputError
from .messages import printable

_SUFFIXES = {
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "tsv",
    ".txt": "text", ".spacy": "docbin",
}  # fmt: skip


def add_output(parser: ArgumentParser, forms: Sequence[str], default: str) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.add_argument(
        "--to",
        choices=forms,
        metavar="FORM",
        help=f"{', '.join(forms)} (default: by the output's name, else {default})",
    )


def is_on_screen(options: Namespace) -> bool:
    return options.output in (None, "-") and sys.stdout.isatty()


def form_of(options: Namespace, forms: Sequence[str], default: str) -> str:
    suffix = Path((options.output or "").lower().removesuffix(".gz")).suffix
    form = options.to or (_SUFFIXES.get(suffix, "") if suffix else default)
    if form not in forms:
        known = ", ".join(suffix for suffix, form in _SUFFIXES.items() if form in forms)
        raise InputError(f"The output's name must end in one of {known}, or you must give --to.")
    if form == "docbin" and is_on_screen(options):
        raise InputError("A DocBin is not text. Name a file for it, as in -o tagged.spacy.")
    return form


def write_rows(
    rows: Iterable[dict[str, Any]], stream: IO[bytes], form: str, options: Namespace
) -> None:
    from ..corpora.outputs import encoded, write_json_lines, write_table
    from ..files import FIELDS
    from ..rows import flatten

    if form == "jsonl":
        write_json_lines(rows, stream)
    elif form == "text":
        stream.writelines(encoded(printable(row["sentence"]) + "\n") for row in rows)
    elif form == "pretty":
        from .pretty import write_pretty

        write_pretty(rows, stream, colour=is_on_screen(options))
    else:
        # Excel reads a file as UTF-8 only after a byte-order mark, and pipes are better without.
        mark = options.output not in (None, "-")
        write_table(map(flatten, rows), stream, FIELDS, "," if form == "csv" else "\t", mark=mark)
