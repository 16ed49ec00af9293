"""The lines of an overrides file, as people type them and as spreadsheets save them."""

import csv
import re
import unicodedata
from collections.abc import Collection, Iterator

from .errors import InputError

SEPARATORS = " ,;|=:"
HEADER = ("kind", "entry", "value")

_AS_TYPED = str.maketrans("‘“”，；：", '\'"",;:', "\0\u00ad\u200b\ufeff") | {ord("\t"): " , "}
_ARROW = re.compile(r" (?:-+>|=>|→|[-–—]) ")
_COMMENT = re.compile(r"(?:^|[ ,;])#(?: .*|$)|^#.*")
# A colon after a space may open the entry, as in `word :) positive`.
_KIND = re.compile(r"(\w+)(?:[:;]| +[:;] |[ ,|=])[ ,|=]*")
_VALUE = re.compile(rf"[{SEPARATORS}]'?(\w+)'?\.?$")
_LONGEST_ROW = 10_000


def plain(text: str) -> str:
    """Entries and texts are compared without case, and with one kind of space and apostrophe."""
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("\u2019", "'").split())


def entry_lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that should be entries. Below a header, only its three columns count."""
    delimiter = ""
    columns: list[int] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not _bare(line) or re.fullmatch("sep=.", line) or _bare(line).split() == list(HEADER):
            continue
        if header := _header(line):
            delimiter, columns = header
        elif columns and len(cells := _cells(line, delimiter)) > max(columns):
            yield number, ",".join(f'"{cells[column]}"' for column in columns)
        else:
            yield number, line


def split_entry(line: str, kinds: Collection[str]) -> tuple[str, str, str]:
    """A line's kind, entry and value."""
    text = _bare(line)
    kind, value = _KIND.match(text), _VALUE.search(text)
    entry = text[kind.end() : value.start()].rstrip(SEPARATORS) if kind and value else ""
    if not (kind and value and entry and kind[1] in kinds):
        raise InputError(
            f"{line.strip()[:80]!r} is not an entry. Write a kind ({', '.join(kinds)}), the entry "
            "and its value, as in `word positive objective`; start a title or a comment with #."
        )
    if entry.endswith(" is") and '"' not in line.translate(_AS_TYPED):
        raise InputError(f'drop "is" from {entry!r}, or put the entry in double quotation marks.')
    return kind[1], re.sub(r"^'(.+)'$", r"\1", entry), value[1]


def _bare(line: str) -> str:
    """The line without its comment, double quotation marks and empty cells."""
    text = plain(line.translate(_AS_TYPED).replace('"', "")).lstrip(SEPARATORS)
    return _ARROW.sub(" ", _COMMENT.sub("", text)).rstrip(SEPARATORS)


def _header(line: str) -> tuple[str, list[int]] | None:
    for delimiter in ",;\t|":
        names = list(map(plain, _cells(line, delimiter)))
        if set(HEADER) <= set(names):
            return delimiter, list(map(names.index, HEADER))
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    # The csv module refuses very long cells, with an error that names no line.
    return next(csv.reader([line[:_LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True))
