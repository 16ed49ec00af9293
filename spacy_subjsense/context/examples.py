"""Turns every labelled source into one kind of example for the teacher."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import nan
from pathlib import Path

from ..corpora import training
from ..corpora.training import LabelledSentence, Passage, WordUse, held_out
from .outputs import CUE, POLARITIES, POLARITY, USE

MILD = {"anyone": 0.65, "writer": 0.55}
MARKED_WEIGHT = 10.0
"""A word that was labelled for itself counts as this many words of a labelled sentence."""


@dataclass(frozen=True)
class Mark:
    """The target of one word output over a stretch of characters. Later marks win."""

    start: int
    end: int
    output: int
    target: float
    weight: float = 1.0


@dataclass(frozen=True)
class Example:
    """A text with its sentence targets (NaN where unknown) and its word targets."""

    text: str
    anyone: float = nan
    writer: float = nan
    sentiment: float = nan
    marks: list[Mark] = field(default_factory=list)


def first_pass(data: Path) -> list[Example]:
    """The sources in the data folder."""
    rng = random.Random(0)
    reviews = [r for r in training.read_jsonl(data / "dmaste.jsonl.gz") if len(r["text"]) < 260]
    rated = [r for r in training.read_jsonl(data / "raw/amazon.jsonl.gz") if len(r["text"]) < 110]
    by_side = [[r for r in rated if r["stars"] in stars] for stars in ((1, 2), (5,))]
    return [
        *_from_passages(training.read_passages(data / "sentences.jsonl.gz")),
        *_from_newssd(data),
        *(_from_use(use) for use in training.read_sense_uses(data) if use.subjective is not None),
        *_from_adjectives(data),
        *map(_from_review, reviews),
        *(
            Example(review["text"], sentiment=float(positive))
            for positive, side in enumerate(by_side)
            for review in rng.sample(side, min(len(side), 600))
        ),
    ]


def second_pass(data: Path, folder: Path) -> list[Example]:
    """The project's own data, with the news and essays again so that they are not forgotten."""
    passages = training.read_passages(data / "sentences.jsonl.gz")
    return [
        *_from_passages([p for p in passages if p.genre in ("news", "essay")][::2]),
        *written(folder),
        *_from_newssd(data),
        *_from_adjectives(data),
    ]


def written(folder: Path) -> list[Example]:
    """The project's own data, less its dev split."""
    passages = training.read_written_passages(folder / "sentences")
    uses = training.read_word_uses(folder / "word_uses")
    uses += training.read_written_adjectives(folder / "adjectives/en.tsv")
    return [
        *_from_passages(p for p in passages if not held_out(p.sentences[0].text)),
        *(_from_use(use) for use in uses if not held_out(use.text)),
    ]


def _from_passages(passages: Iterable[Passage]) -> Iterator[Example]:
    return (_from_sentence(s) for passage in passages for s in passage.sentences)


def _from_sentence(sentence: LabelledSentence) -> Example:
    size = len(sentence.text)
    anyone = (sentence.voice != "objective") * (MILD["anyone"] if sentence.mild else 1.0)
    writer = (sentence.voice == "writer") * (MILD["writer"] if sentence.mild else 1.0)
    # Cues leave out faint uses, so an unmarked word is only weak evidence of an objective one.
    marks = [Mark(0, size, CUE, 0.0), Mark(0, size, USE, 0.0, 0.3)]
    for start, end in sentence.cues:
        one_word = " " not in sentence.text[start:end]
        marks += [Mark(start, end, CUE, 1.0), Mark(start, end, USE, 1.0, 3.0 * one_word)]
    return Example(sentence.text, anyone, writer, marks=marks)


def _from_newssd(data: Path) -> Iterator[Example]:
    for text, opinion in training.read_newssd(data / "newssd-train.tsv"):
        yield Example(text, anyone=1.0 if opinion else nan, writer=float(opinion))


def _polarity_marks(start: int, end: int, polarity: str, weight: float) -> list[Mark]:
    return [
        Mark(start, end, POLARITY.start + n, float(name == polarity), weight)
        for n, name in enumerate(POLARITIES)
    ]


def _from_use(use: WordUse) -> Example:
    marks = []
    if use.subjective is not None:
        weight = MARKED_WEIGHT / 2 if use.sense else MARKED_WEIGHT
        marks.append(Mark(use.start, use.end, USE, float(use.subjective), weight))
    # An objective use may still be good or bad news ("a high fever"): it gives no polarity.
    if use.polarity and use.subjective is not False:
        weight = MARKED_WEIGHT / 5 if use.subjective else MARKED_WEIGHT
        marks += _polarity_marks(use.start, use.end, use.polarity, weight)
    if use.voice is None:
        return Example(use.text, marks=marks)
    anyone, writer = float(use.voice != "objective"), float(use.voice == "writer")
    return Example(use.text, anyone, writer, marks=marks)


def _from_adjectives(data: Path) -> Iterator[Example]:
    for row in training.read_jsonl(data / "adjectives.jsonl.gz"):
        if not held_out(row["text"]):
            yield _from_use(WordUse(row["text"], row["start"], row["end"], None, row["polarity"]))


def _from_review(review: dict) -> Example:
    sided = [o for o in review["opinions"] if o["polarity"] != "neutral" and o["opinion"]]
    marks = [m for o in sided for m in _polarity_marks(*o["opinion"][:2], o["polarity"], 2.0)]  # type: ignore[call-arg]
    positive = sum(o["polarity"] == "positive" for o in sided)
    return Example(review["text"], sentiment=positive / len(sided) if sided else nan, marks=marks)
