"""Reads users' labelled tables for `learn` and `evaluate`, with labels as people write them."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from ..errors import InputError
from .inputs import Paths, Reading, read_records
from .record import TEXT_COLUMNS, Record, find_column, plain_name

T = TypeVar("T")

LABEL_COLUMNS = ("label", "gold", "class", "voice", "subjective", "is subjective", "subjectivity")
SENSE_COLUMNS = ("sense", "sense id", "synset", "synset id")
STAR_COLUMNS = ("stars", "rating", "star rating", "overall")

_SPELLINGS = {
    "subjective": "subjective subj sub s opinion opinions opinionated 1 true yes y",
    "objective": "objective obj o fact facts factual 0 false no n",
    "writer": "writer writers writer's author",
    "reported": "reported attributed quoted quote",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in words.split()}
_SENSE_LABELS = {
    **{word: label for word, label in _LABELS.items() if label.endswith("jective")},
    **{word: word for word in ("both", "positive", "negative", "neutral")},
    **{"pos": "positive", "good": "positive", "neg": "negative", "bad": "negative"},
}
_STARS = re.compile(
    r"(\d{1,3}(?:[.,]\d+)?)(?:(?: ?/ ?| out of )\d+)?(?: ?(?:stars?|★))?", re.IGNORECASE
)


class Labelled(NamedTuple):
    record: Record
    value: Any


def read_labelled(
    paths: Paths,
    parse: Callable[[Any], T],
    names: Sequence[str],
    *,
    reading: Reading | None = None,
    text_columns: Sequence[str] = TEXT_COLUMNS,
) -> Iterator[Labelled]:
    """Each record with the parsed value of the column that has one of these names."""
    reading = reading or Reading()
    found_in, refused = None, None
    for record in read_records(paths, reading, text_columns):
        if record.file == refused:
            continue
        try:
            cell = _label_cell(record, names, required=record.file != found_in)
            found_in = record.file
            value = parse(cell)
        except InputError as error:
            # A file whose first record has no label column is named once, not once a row.
            refused = None if record.file == found_in else record.file
            reading.on_error(InputError(f"{record.file}:{record.line}: {error}"))
        else:
            yield Labelled(record, value)


def _label_cell(record: Record, names: Sequence[str], *, required: bool) -> Any:
    try:
        name = find_column(record.columns, names)
    except InputError as error:
        raise InputError(f"{error} Choose one with --label-column.") from None
    if name is None and required:
        others = ", ".join(map(repr, record.columns)) or "none"
        raise InputError(
            f"no column is named {names[0]!r}. The other columns are {others}. "
            "Give a table with a header, and name the column with --label-column."
        )
    return record.columns[name] if name else None


def _spelling(cell: Any) -> str:
    try:
        return f"{float(str(cell).replace(',', '.')):g}"
    except ValueError:
        return plain_name(str(cell)).replace("’", "'").removesuffix(".")


def sentence_label(cell: Any) -> str:
    """One of "subjective", "objective", "writer" and "reported"."""
    if (label := _LABELS.get(_spelling(cell))) is None:
        raise InputError(
            f"{_quoted(cell)} is not a label. Write subjective or objective (or SUBJ/OBJ, "
            "opinion/fact, 1/0), or writer or reported."
        )
    return label


def sense_label(cell: Any) -> str:
    if (label := _SENSE_LABELS.get(_spelling(cell))) is None:
        raise InputError(
            f"{_quoted(cell)} is not a sense's label. "
            "Write subjective, objective, both, positive, negative or neutral."
        )
    return label


def stars(cell: Any) -> float | None:
    """A rating, or None for an empty cell."""
    text = "" if cell is None else str(cell).strip()
    if not text:
        return None
    if not (found := _STARS.fullmatch(text)):
        raise InputError(f"{_quoted(cell)} is not a rating. Write a number, or leave it empty.")
    return float(found[1].replace(",", "."))


def _quoted(cell: Any) -> str:
    return "an empty cell" if cell is None or cell == "" else repr(str(cell)[:40])
