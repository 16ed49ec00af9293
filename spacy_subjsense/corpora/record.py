"""What every reader of users' files yields, and what it is told about them."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TextIO

from ..errors import InputError
from .prose import Prose, mark_short_lines

LONGEST_RECORD = 1_000_000
"""In characters, for one row or line. It is also spaCy's limit for one text."""
LONGEST_WHOLE_FILE = 10_000_000
"""In characters, for the formats that cannot be streamed: Markdown and a JSON array."""
HEADER_ROWS = 50
"""How far into a file we look for its column names."""
TEXT_COLUMNS = (
    "text", "sentence", "review", "review text", "comment", "comments", "comment text", "body",
    "content", "message", "feedback", "tweet", "note", "notes",
)  # fmt: skip

OnError = Callable[[InputError], None]


@dataclass(slots=True)
class Record:
    """A row's text, or a stretch of a file of running text."""

    file: str
    line: int
    text: str
    columns: dict[str, Any] = field(default_factory=dict)
    """The user's other columns."""
    offset: int = 0
    """Where `text` starts in its file or cell."""
    running: bool = False
    """Whether the text's lines are the file's lines."""
    masked: str | None = None
    """For Markdown: see `Prose.clean`."""
    doc: bytes | None = None
    """For a DocBin: the user's own Doc."""

    def prose(self) -> Prose:
        if self.doc is not None:
            return Prose.unchanged(self.text)
        if self.running and self.masked is None:
            return Prose.clean(self.text, mark_short_lines(self.text), self.offset)
        return Prose.clean(self.text, self.masked, self.offset)


@dataclass(frozen=True)
class Source:
    """One file being read."""

    name: str
    text_columns: Sequence[str]
    """The names that the text column may have. The first wins over the others."""
    on_error: OnError

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(f"{self.name}:{line}: {cause}" if line else f"{self.name}: {cause}")

    def skip(self, line: int, cause: str) -> None:
        self.on_error(self.error(cause, line))

    def text_column(self, names: Iterable[str]) -> str | None:
        try:
            return find_column(names, self.text_columns)
        except InputError as error:
            raise self.error(f"{error} Choose one with --text-column.") from None

    def lacks_text(self, names: Iterable[str]) -> str:
        listed = ", ".join(repr(name[:40]) for name in list(names)[:60])
        return (
            f"no column is named {self.text_columns[0]!r}. The columns are {listed or 'missing'}. "
            "Name the right one with --text-column, or add a header."
        )

    def lines(self, stream: TextIO) -> Iterator[str]:
        """The file's lines. One past the limit is reported at once, and comes out blank."""
        number = 0
        while line := stream.readline(LONGEST_RECORD + 2):
            number += 1
            if len(line) > LONGEST_RECORD and len(line.rstrip("\r\n")) > LONGEST_RECORD:
                self.skip(number, TOO_LONG)
                while line and line[-1] not in "\r\n":
                    line = stream.readline(LONGEST_RECORD)
                line = "\n"
            yield line

    def whole(self, stream: TextIO) -> str:
        text = stream.read(LONGEST_WHOLE_FILE + 1)
        if len(text) > LONGEST_WHOLE_FILE:
            raise self.error(
                f"a file of this kind is read whole, up to {LONGEST_WHOLE_FILE:,} characters. "
                "Split it, or save it as plain text or JSON Lines, which have no limit."
            )
        return text


TOO_LONG = (
    f"the record is longer than {LONGEST_RECORD:,} characters. "
    "Split it, or save it as a text file, which has no limit."
)


def plain_name(name: str) -> str:
    """A column's name without its case, spacing and stray marks."""
    name = unicodedata.normalize("NFKC", name)
    return " ".join(name.casefold().replace("_", " ").replace("-", " ").strip("\ufeff*:# ").split())


def find_column(names: Iterable[str], wanted: Sequence[str]) -> str | None:
    """The name that is `wanted[0]`, or else the only one that is among the others."""
    names = list(names)
    if wanted[0] in names:
        return wanted[0]
    for accepted in (wanted[:1], wanted):
        plain = set(map(plain_name, accepted))
        found = [name for name in names if plain_name(name) in plain]
        if len(found) > 1:
            raise InputError(f"the columns {' and '.join(map(repr, found))} could each be meant.")
        if found:
            return found[0]
    return None
