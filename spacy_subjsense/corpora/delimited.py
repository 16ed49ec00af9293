"""Reads CSV and TSV, and carries on after a row whose quotation marks do not pair up."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TextIO

from .record import HEADER_ROWS, LONGEST_RECORD, Record, Source
from .tables import NumberedRow, extent, find_header, likely_names, table_records

DELIMITERS = ",\t;|"
_ONE_COLUMN = "\x1f"
"""A delimiter that no text holds, so that commas in a one-column file stay in their sentences."""
_UNPAIRED = (
    "a quotation mark opens a cell and does not close it, or the row is longer than "
    f"{LONGEST_RECORD:,} characters. Put the cell in quotation marks, and double those inside it."
)


def read_delimited(stream: TextIO, source: Source) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_RECORD))
    lines = source.lines(stream)
    head = _head(lines)
    if not "".join(head).strip():
        return
    delimiter, header_line, header = _layout(head, source)
    if len(header) == 1:
        delimiter = _ONE_COLUMN
    is_padded = any(cell.startswith(" ") for cell in header[1:])
    body = chain(head[header_line - 1 :], lines)
    rows = _rows(body, header_line, delimiter, is_padded, source)
    header = list(next(rows, (0, header))[1])
    yield from table_records(header, _fitting(rows, len(header), source), source)


def _head(lines: Iterator[str]) -> list[str]:
    head, size = [], 0
    for line in islice(lines, 2 * HEADER_ROWS):
        head.append(line)
        size += len(line)
        if size > LONGEST_RECORD:
            break
    return head


def _layout(head: list[str], source: Source) -> tuple[str, int, list[str]]:
    """The delimiter that gives the widest header with a text column, that header's line, and it."""
    quiet = replace(source, on_error=lambda error: None)
    layouts, names = [], []
    for delimiter in DELIMITERS:
        numbered = list(islice(_rows(head, 1, delimiter, True, quiet), HEADER_ROWS))
        rows = [cells for _, cells in numbered]
        names.append(likely_names(rows))
        if (found := find_header(rows, source)) is not None:
            line = numbered[found][0]
            _, cells = next(_rows(head[line - 1 :], line, delimiter, False, quiet))
            layouts.append((delimiter, line, list(cells)))
    if not layouts:
        short = [found for found in names if all(len(name) < 60 for name in found)]
        widest: list[str] = max(short or names, key=len)
        raise source.error(source.lacks_text(widest))
    return max(layouts, key=lambda layout: len(layout[2]))


class _Lines:
    """Feeds `csv.reader`, and remembers the lines of the row that it is reading."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.lines = iter(lines)
        self.again: deque[str] = deque()
        self.taken: list[str] = []
        self.size = 0

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        if self.size > LONGEST_RECORD:
            raise csv.Error
        line = self.again.popleft() if self.again else next(self.lines)
        self.taken.append(line)
        self.size += len(line)
        return line

    def keep_first(self) -> str:
        """Take the row to be its first line alone."""
        self.again.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]
        return self.taken[0].rstrip("\r\n")


def _rows(
    lines: Iterable[str], number: int, delimiter: str, is_padded: bool, source: Source
) -> Iterator[NumberedRow]:
    """Each row with its first line's number, counting from `number`."""
    feed = _Lines(lines)
    reader = csv.reader(feed, delimiter=delimiter, skipinitialspace=is_padded, strict=True)
    while True:
        try:
            cells: list[str] | None = next(reader)
            if delimiter == "\t" and _are_separate_rows(feed.taken):
                raise csv.Error
        except StopIteration:
            return
        except csv.Error:
            cells = _recover(feed.keep_first(), delimiter)
        if cells is None:
            source.skip(number, _UNPAIRED)
        else:
            yield number, cells
        number += len(feed.taken)
        feed.taken, feed.size = [], 0


def _recover(line: str, delimiter: str) -> list[str] | None:
    """A row that breaks the quoting rules, where there is just one way to read it."""
    if delimiter in ("\t", _ONE_COLUMN):
        # Programs often write such files with no quoting at all.
        return line.split(delimiter)
    unpadded = line.rstrip().replace(f'" {delimiter}', f'"{delimiter}')
    try:
        return next(csv.reader([unpadded], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def _are_separate_rows(lines: list[str]) -> bool:
    """Whether two plain quotation marks, some rows apart, were taken for one cell's."""
    return len(lines) > 1 and {line.count("\t") for line in lines} == {lines[0].count("\t") or -1}


def _fitting(rows: Iterable[NumberedRow], width: int, source: Source) -> Iterator[NumberedRow]:
    for line, cells in rows:
        if len(cells) > width and extent(cells) > width:
            source.skip(
                line,
                f"the row has {extent(cells)} cells, and the header has {width}. "
                "Put quotation marks around any cell that holds the delimiter.",
            )
        else:
            yield line, cells
