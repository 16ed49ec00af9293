"""The pattern file: a table that a person can review and edit, in a spreadsheet too."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from ..corpora.decoding import decode
from ..errors import InputError
from ..storage import FORMAT, check_format
from .notation import notation, readings
from .templates import TEMPLATES, Pattern

COLUMNS = ("pattern", "frequency", "precision", "label", "template", "lemmas")
LABELS = {"": True, "subjective": True, "objective": False}

_TITLE = "# spacy-subjsense patterns, format"
_VERSION = re.compile(rf"{_TITLE} (\d+)", re.IGNORECASE)
_HEADER = re.compile(r"""(^|[\t;,|])[\s"']*patterns?[\s"']*([\t;,|]|$)""", re.IGNORECASE)
_COMMENT = re.compile(r'[\s"]*#')
_FREQUENCY = re.compile(r"(\d+|[1-9]\d{0,2}(?:[,.'\u2019\s]\d{3})+)(?:[.,]0{1,2})?")


class Figures(NamedTuple):
    """Of two patterns, the one with the greater figures is the better."""

    precision: float
    """The share of the pattern's instances that stood in sentences with its label."""
    frequency: int
    subjective: bool = True


def write_patterns(patterns: Mapping[Pattern, Figures]) -> str:
    lines = [f"{_TITLE} {FORMAT}", "\t".join(COLUMNS)]
    for pattern, (precision, frequency, subjective) in patterns.items():
        label = "subjective" if subjective else "objective"
        cells = notation(pattern), frequency, precision, label, pattern.template
        lines.append("\t".join([*map(str, cells), " ".join(pattern.lemmas)]))
    return "\n".join(lines) + "\n"


def read_patterns(data: bytes, origin: str) -> dict[Pattern, Figures]:
    """Read a file's bytes. `origin` names it in errors."""
    text = decode(data, origin)
    if version := _VERSION.search(text):
        check_format(int(version[1]), origin)
    patterns: dict[Pattern, Figures] = {}
    for number, row in _rows(text, origin):
        try:
            figures = _figures(row)
            for pattern in _patterns(row):
                if patterns.setdefault(pattern, figures) != figures:
                    raise InputError(
                        f"{notation(pattern)!r} stands above with other figures or another label. "
                        "Keep one of the two lines."
                    )
        except InputError as error:
            raise InputError(f"{origin}, line {number}: {error}") from None
    return patterns


def _rows(text: str, origin: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and cells of each row, less comments, blanks and a title over the header."""
    numbered = enumerate(io.StringIO(text, newline=None), 1)
    lines = {n: line for n, line in numbered if line.strip() and not _COMMENT.match(line)}
    if not lines or "\0" in text:
        raise InputError(
            f"{origin} is empty or is not a text table. Save it as tab-separated text or CSV, with "
            "one pattern a line, such as `<subj> complained`."
        )
    header = next((n for n, line in lines.items() if _HEADER.search(line)), 0)
    sample = lines[header] if header else next((s for s in lines.values() if "<" in s), "")
    delimiter = next((mark for mark in "\t;|," if mark in sample), "\t")
    columns = _columns(_cells(sample, delimiter), f"{origin}, line {header}") if header else COLUMNS
    for number, line in lines.items():
        if number < header and "<" not in line:
            continue
        cells = _cells(line, delimiter)
        if any(cells) and line.strip() != lines.get(header, "").strip():
            yield number, dict(zip(columns, cells, strict=False))


def _cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter)
    if '"' in line and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().lower() for cell in cells]


def _columns(cells: list[str], place: str) -> tuple[str, ...]:
    names = tuple("pattern" if cell.strip("'") == "patterns" else cell.strip("'") for cell in cells)
    missing = [name for name in COLUMNS if name not in names]
    for name in names:
        if name in COLUMNS and names.count(name) > 1:
            raise InputError(f"{place}: two columns are called {name!r}. Rename one of them.")
        if name not in COLUMNS and (meant := get_close_matches(name, missing, 1)):
            raise InputError(f"{place}: there is no column {name!r}. Call it {meant[0]!r}.")
    return names


def _patterns(row: Mapping[str, str]) -> list[Pattern]:
    """The last two columns settle what the notation leaves open, as long as they still spell it."""
    text = row.get("pattern", "")
    spelt = Pattern(row.get("template", ""), tuple(row.get("lemmas", "").split()))
    template = TEMPLATES.get(spelt.template)
    if template and template.admits(spelt.lemmas) and notation(spelt) == text:
        return [spelt]
    found = readings(text)
    return [pattern for pattern in found if pattern.template == spelt.template] or found


def _figures(row: Mapping[str, str]) -> Figures:
    label = row.get("label", "")
    if label not in LABELS:
        raise InputError(f"the label is subjective or objective, not {label!r}.")
    frequency = _frequency(row.get("frequency") or "0")
    return Figures(_precision(row.get("precision") or "1"), frequency, LABELS[label])


def _frequency(cell: str) -> int:
    if cell.isdecimal():
        return int(cell)
    if match := _FREQUENCY.fullmatch(cell):
        return int(re.sub(r"\D", "", match[1]))
    raise InputError(f"the frequency {cell!r} is not a count. Write a whole number, or nothing.")


def _precision(cell: str) -> float:
    try:
        precision = float(cell.removesuffix("%").replace(",", "."))
    except ValueError:
        precision = -1.0
    if cell.endswith("%"):
        precision = round(precision / 100, 12)
    if not 0 < precision <= 1:
        raise InputError(
            f"the precision {cell!r} is not above 0 and at most 1. Write it as 0.95 or as 95%; "
            "to be rid of a pattern, delete its line."
        )
    return precision
