"""How results sit in `Doc.user_data`.

Only strings and floats are stored, each under a token's character offset, because spaCy carries
just those through DocBin, `Span.as_doc` and `Doc.from_docs`. A sentence's record and its clues sit
on its first token, and the clues' offsets count from there.
"""

import json
from typing import Any, NamedTuple

from spacy.tokens import Doc

from ..storage import FORMAT, check_format

TOKEN_VALUES = ("sense", "sense_label", "subjectivity", "context_polarity")
CANDIDATES, SENTENCE, CLUES = "subjsense_candidates", "subjsense_sentence", "subjsense_clues"
SPAN_GROUP = "subjsense"
NO_STAGES = "-"

Offsets = tuple[int, int]
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class SentenceRecord(NamedTuple):
    length: int
    """In characters. A slice that cut the sentence short no longer matches it."""
    stages: str
    """The initials of the stages that have run."""
    voice: str | None = None
    subjectivity: float | None = None
    writer_subjectivity: float | None = None


class ClueRecord(NamedTuple):
    offsets: Offsets
    kind: str
    evidence: str
    score: float
    polarity: str | None
    voice: str
    target: Offsets | None
    sources: list[Offsets]
    overridden: bool


def key(name: str, offset: int) -> Any:
    """Where spaCy keeps the extension `name` of the token at a character offset.

    Typed loosely, because spaCy's stubs claim that the keys of `user_data` are strings.
    """
    return ("._.", name, offset, None)


def format_sentence(
    length: int, stages: str, verdict: tuple[str, float, float] | None = None
) -> str:
    if verdict is None:
        return f"{FORMAT} {length} {stages}"
    return f"{FORMAT} {length} {stages} {verdict[0]} {verdict[1]:.6f} {verdict[2]:.6f}"


def format_clues(clues: list[tuple[Any, ...]]) -> str:
    """The fields of `ClueRecord`s as text. The sentence's record holds the format version."""
    return _encode(clues)


def sentence_record(doc: Doc, start: int, end: int) -> SentenceRecord | None:
    """The record of the sentence with exactly these character offsets, if there is one."""
    stored = doc.user_data.get(key(SENTENCE, start))
    if stored is None:
        return None
    version, *fields = stored.split()
    check_format(int(version), "This Doc")
    if int(fields[0]) != end - start:
        return None
    if len(fields) == 2:
        return SentenceRecord(end - start, fields[1])
    return SentenceRecord(end - start, fields[1], fields[2], float(fields[3]), float(fields[4]))


def clue_records(doc: Doc, start: int) -> list[ClueRecord]:
    stored = doc.user_data.get(key(CLUES, start))
    return [ClueRecord(*fields) for fields in json.loads(stored)] if stored else []


def shown_clues(doc: Doc, start: int) -> list[ClueRecord]:
    """The records less the vetoes, which are stored only for later stages."""
    return [clue for clue in clue_records(doc, start) if not (clue.overridden and clue.score == 0)]


def clear(doc: Doc, names: tuple[str, ...]) -> None:
    """Forget every token's values of these names."""
    for stored in [k for k in doc.user_data if isinstance(k, tuple) and len(k) == 4]:
        if stored[1] in names and stored[3] is None:
            del doc.user_data[stored]
