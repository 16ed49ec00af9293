"""Writes results whole or not at all, and never over an input."""

import codecs
import csv
import gzip
import json
import os
import re
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, Any

from ..errors import InputError
from .inputs import STDIN

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?[\d.,]+(?:[eE][+-]?\d+)?%?|[+-]")
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
# Valid inside a JSON string, but many readers of JSON Lines take them for line ends.
_LINE_SEPARATORS = {mark: f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}


@contextmanager
def open_output(path: str | Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[IO[bytes]]:
    """A file that takes its name only if the block ends well. None and "-" are standard output."""
    if path is None or path == "-":
        check_apart(os.fstat(sys.stdout.fileno()), "The standard output", inputs)
        with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
            yield stream
        return
    target = Path(path).expanduser()
    if target.is_dir() or not target.parent.is_dir():
        cause = "is a folder" if target.is_dir() else "is in a folder that does not exist"
        raise InputError(f"The output {path} {cause}. Name a file in an existing folder.")
    if target.exists():
        check_apart(target.stat(), f"The output {path}", inputs)
    is_device = target.exists() and not target.is_file()
    with target.open("wb") if is_device else _replacing(target.resolve()) as file:
        is_packed = target.suffix.lower() == ".gz"
        packing: Any = gzip.GzipFile("", "wb", 6, file, 0) if is_packed else nullcontext(file)
        with packing as stream:
            yield stream


@contextmanager
def _replacing(target: Path) -> Iterator[IO[bytes]]:
    partial = target.with_name(f".{target.name[:100]}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            if target.exists():
                shutil.copymode(target, partial)
            yield file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def check_apart(output: os.stat_result, name: str, inputs: Iterable[str | Path]) -> None:
    if stat.S_ISREG(output.st_mode):
        for file in inputs:
            given = os.fstat(sys.stdin.fileno()) if file == STDIN else Path(file).stat()
            if os.path.samestat(output, given):
                raise InputError(f"{name} is also an input ({file}). Write somewhere else.")


def encoded(text: str) -> bytes:
    """UTF-8. Half a surrogate pair, which JSON input can hold, stays an escape."""
    return text.encode(errors="backslashreplace")


def write_json_lines(rows: Iterable[dict[str, Any]], stream: IO[bytes]) -> None:
    for row in rows:
        line = _encode(row)
        if not line.isascii():
            for mark, escape in _LINE_SEPARATORS.items():
                line = line.replace(mark, escape)
        stream.write(encoded(line + "\n"))


class _Encoding:
    """The text file that `csv.writer` wants, over a binary one."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def write(self, text: str) -> None:
        self.stream.write(encoded(text))


def write_table(
    rows: Iterable[dict[str, Any]],
    stream: IO[bytes],
    fields: Sequence[str],
    delimiter: str = ",",
    *,
    mark: bool = False,
) -> None:
    """CSV under `fields` and every other name in any row, so the rows first wait on disk.

    `mark` asks for a byte-order mark.
    """
    places = {name: place for place, name in enumerate(fields)}
    with tempfile.TemporaryFile("w+", encoding="ascii") as waiting:
        for row in rows:
            for name in row:
                places.setdefault(name, len(places))
            waiting.write(json.dumps([_cell(row.get(name)) for name in places]) + "\n")
        waiting.seek(0)
        stream.write(codecs.BOM_UTF8 if mark else b"")
        table = csv.writer(_Encoding(stream), delimiter=delimiter)
        table.writerow(map(_cell, places))
        for cells in map(json.loads, waiting):
            table.writerow(cells + [""] * (len(places) - len(cells)))


def _cell(value: Any) -> Any:
    """A value that a spreadsheet shows as it is. An apostrophe disarms a formula."""
    if isinstance(value, dict | list):
        return _encode(value)
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value
