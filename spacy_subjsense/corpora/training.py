"""Readers for the labelled and raw files that the bundled models learn from."""

import csv
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import srsly

from ..errors import InputError

Offsets = tuple[int, int]

VOICES = {"W": "writer", "A": "reported", "O": "objective"}
POLARITIES = {"P": "positive", "N": "negative", "S": "neutral", "O": "neutral"}
HELD_OUT_PERCENT = 12


@dataclass(frozen=True)
class LabelledSentence:
    text: str
    voice: str
    mild: bool = False
    cues: tuple[Offsets, ...] = ()


@dataclass(frozen=True)
class Passage:
    genre: str
    sentences: tuple[LabelledSentence, ...]


@dataclass(frozen=True)
class WordUse:
    """One marked word in a sentence. What its source does not say is None."""

    text: str
    start: int
    end: int
    subjective: bool | None = None
    polarity: str | None = None
    voice: str | None = None
    sense: str | None = None


def held_out(text: str) -> bool:
    """Whether a text belongs to the dev split of a file that comes without one."""
    return zlib.crc32(text.encode()) % 100 < HELD_OUT_PERCENT


def unmark(marked: str) -> tuple[str, tuple[Offsets, ...]]:
    """The text without its *asterisks*, and the offsets of what stood between them."""
    marks = list(re.finditer(r"\*([^*]+)\*", marked))
    offsets = tuple((m.start() - 2 * n, m.end() - 2 * n - 2) for n, m in enumerate(marks))
    return re.sub(r"\*([^*]+)\*", r"\1", marked), offsets


def read_jsonl(path: Path) -> Iterator[dict[str, Any]]:
    return iter(srsly.read_gzip_jsonl(path))  # type: ignore[arg-type]


def read_tsv(path: Path) -> list[dict[str, str]]:
    """The rows of a file with a header, in which quotation marks are plain text."""
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_passages(path: Path) -> list[Passage]:
    """A `sentences*.jsonl.gz` file."""
    return [
        Passage(
            doc["genre"],
            tuple(
                LabelledSentence(s["text"], s["voice"], s["mild"], tuple(map(tuple, s["cues"])))
                for s in doc["sentences"]
            ),
        )
        for doc in read_jsonl(path)
    ]


def read_newssd(path: Path) -> list[tuple[str, bool]]:
    """NewsSD or CheckThat! sentences, each with whether it is the writer's own opinion."""
    with path.open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t")
        return [(row["sentence"], row["label"] == "SUBJ") for row in rows]


def read_written_passages(folder: Path) -> list[Passage]:
    """`training_data/sentences`: `# genre` starts a passage, then one `LABEL<tab>text` a line."""
    passages = []
    for path in sorted(folder.glob("*.tsv")):
        for block in re.split(r"^# *", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            genre, *lines = block.strip().splitlines()
            rows = [line.split("\t") for line in lines if line]
            passages.append(Passage(genre, tuple(_sentence(*row) for row in rows)))
    return passages


def _sentence(label: str, marked: str) -> LabelledSentence:
    text, cues = unmark(marked)
    return LabelledSentence(text, VOICES[label.upper()], label.islower(), cues)


def marked_use(marked: str, **labels: Any) -> WordUse:
    text, marks = unmark(marked)
    if not marks:
        raise InputError(f"No word stands between asterisks in {marked!r}.")
    return WordUse(text, *marks[0], **labels)


def _columns(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines() if line]


def read_word_uses(folder: Path) -> list[WordUse]:
    """`training_data/word_uses`: the use's label, the sentence's label and the marked text."""
    return [
        marked_use(
            text, subjective=use != "O", polarity=POLARITIES[use], voice=VOICES[voice.upper()]
        )
        for path in sorted(folder.glob("*.tsv"))
        for use, voice, text in _columns(path)
    ]


def read_written_adjectives(path: Path) -> list[WordUse]:
    """A file of `training_data/adjectives`: the polarity and the marked text."""
    return [marked_use(text, polarity=POLARITIES[label]) for label, text in _columns(path)]


def read_sense_uses(data: Path) -> list[WordUse]:
    """`sense-uses.tsv`, with the label of each sense that `senses.tsv` is sure about."""
    senses = {row["synset"]: row for row in read_tsv(data / "senses.tsv")}
    uses = []
    for row in read_tsv(data / "sense-uses.tsv"):
        labelled = senses.get(row["synset"], {})
        uses.append(
            marked_use(
                row["text"],
                sense=row["synset"],
                subjective={"subjective": True, "objective": False}.get(labelled.get("label", "")),
                polarity=labelled.get("polarity") or None,
            )
        )
    return uses
