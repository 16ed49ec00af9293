"""Reads every sheet of an Excel workbook that has a text column."""

import datetime
import logging
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from .record import HEADER_ROWS, Record, Source
from .tables import NumberedRow, find_header, likely_names, table_records

LARGEST_STRINGS = 500_000_000
"""In bytes. Rows are streamed, but a workbook's table of strings is read whole."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, SyntaxError, KeyError, IndexError, TypeError)

log = logging.getLogger(__name__)


def read_workbook(stream: IO[bytes], source: Source) -> Iterator[Record]:
    try:
        yield from _read_sheets(_sheets(stream, source), source)
    except _DAMAGE as error:
        raise source.error(
            "this is not a sound .xlsx workbook, or it has a password. "
            "Open it, and save it again as .xlsx or CSV."
        ) from error


def _sheets(stream: IO[bytes], source: Source) -> list[Any]:
    members = zipfile.ZipFile(stream).infolist()
    if any(m.file_size > LARGEST_STRINGS and "worksheets/" not in m.filename for m in members):
        raise source.error(
            f"the workbook unpacks to over {LARGEST_STRINGS:,} bytes of text. Save it as CSV."
        )
    with warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
        return load_workbook(stream, read_only=True, data_only=True).worksheets


def _read_sheets(sheets: list[Any], source: Source) -> Iterator[Record]:
    tables, others = [], {}
    for sheet in sheets:
        rows = _rows(sheet)
        head = list(islice(rows, HEADER_ROWS))
        cells = [row for _, row in head]
        if (header := find_header(cells, source)) is not None:
            tables.append((sheet.title, cells[header], chain(head[header + 1 :], rows)))
        elif names := likely_names(cells):
            others[sheet.title] = names
    if others and not tables:
        raise source.error(source.lacks_text(chain.from_iterable(others.values())))
    for title in others:
        log.warning("%s: left out the sheet %r, which has no text column.", source.name, title)
    for title, header_cells, body in tables:
        for record in table_records(header_cells, body, source):
            if len(tables) > 1:
                record.file = f"{source.name}[{title}]"
            yield record


def _rows(sheet: Any) -> Iterator[NumberedRow]:
    sheet.reset_dimensions()  # some programs declare a sheet smaller than it is
    for number, cells in enumerate(sheet.iter_rows(values_only=True), 1):
        yield number, [_plain(cell) for cell in cells]


def _plain(cell: Any) -> Any:
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return cell.date().isoformat()
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return str(cell)
    return unescape(cell) if isinstance(cell, str) else cell
