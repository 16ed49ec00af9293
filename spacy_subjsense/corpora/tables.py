"""Finds the header and the text column among a table's rows, whatever file they came from."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median_low
from typing import Any

from .record import Record, Source, plain_name

Cells = Sequence[Any]
NumberedRow = tuple[int, Cells]


def is_blank(cell: Any) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def extent(cells: Cells) -> int:
    """How many cells a row has, less the blank ones at its end."""
    size = len(cells)
    while size and is_blank(cells[size - 1]):
        size -= 1
    return size


def find_header(rows: Sequence[Cells], source: Source) -> int | None:
    """Which of a table's first rows names the text column. A narrower row may be a title."""
    wanted = set(map(plain_name, source.text_columns))
    naming = [
        number
        for number, cells in enumerate(rows)
        if any(isinstance(cell, str) and plain_name(cell[:100]) in wanted for cell in cells)
    ]
    if not naming:
        return None
    header = next((n for n in naming if _is_wide(rows[n], rows)), naming[0])
    # Under another header, a cell that says "comment" or "review" is data.
    above = [cells for cells in rows[:header] if sum(not is_blank(c) for c in cells) > 2]
    return None if any(extent(cells) >= extent(rows[header]) for cells in above) else header


def likely_names(rows: Sequence[Cells]) -> list[str]:
    """For an error: what seems to be the header of a table that has no text column."""
    header = next((cells for cells in rows if extent(cells) and _is_wide(cells, rows)), ())
    return [str(cell).strip() for cell in header if not is_blank(cell)]


def _is_wide(cells: Cells, rows: Sequence[Cells]) -> bool:
    return extent(cells) >= median_low([size for size in map(extent, rows) if size])


def table_records(header: Cells, rows: Iterable[NumberedRow], source: Source) -> Iterator[Record]:
    """The records under a header. A column with no name is kept wherever it holds something."""
    given = ["" if cell is None else str(cell).strip().lstrip("\ufeff") for cell in header]
    text_name = source.text_column(given)
    assert text_name is not None
    text_place = given.index(text_name)
    taken = set(given)
    names = _distinct(given, taken)
    named = [(place, names[place]) for place, name in enumerate(given) if name]
    named.remove((text_place, names[text_place]))
    for line, cells in rows:
        text = cells[text_place] if text_place < len(cells) else None
        if not extent(cells) or (text == header[text_place] and list(cells) == list(header)):
            continue
        columns = {name: cells[place] if place < len(cells) else None for place, name in named}
        if len(named) + 1 < max(len(cells), len(given)):
            for place, cell in enumerate(cells):
                if not is_blank(cell) and (place >= len(given) or not given[place]):
                    columns[_unused(f"column_{place + 1}", taken)] = cell
        yield Record(source.name, line, "" if text is None else str(text), columns)


def _distinct(given: list[str], taken: set[str]) -> list[str]:
    """The names with each repeat numbered. The new names join `taken`."""
    names, seen = [], Counter[str]()
    for name in given:
        seen[name] += 1
        names.append(_unused(f"{name}_{seen[name]}", taken) if name and seen[name] > 1 else name)
        taken.add(names[-1])
    return names


def _unused(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "_"
    return name
