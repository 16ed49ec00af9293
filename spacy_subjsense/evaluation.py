"""Measures a pipeline on a user's labelled sentences: what `subjsense evaluate` does."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Self

import numpy as np

from .corpora.inputs import Paths, Reading
from .corpora.labelled import LABEL_COLUMNS, read_labelled, sentence_label
from .errors import InputError, SetupError
from .pipeline import Pipeline
from .rows import sentence_rows
from .workers import map_batches

if TYPE_CHECKING:
    from .documents import Tagged

TARGETS = ("subjective", "writer")


@dataclass(frozen=True)
class Scores:
    """Precision, recall and F1 are those of the positive class."""

    threshold: float
    precision: float
    recall: float
    f1: float
    accuracy: float
    macro_f1: float

    @classmethod
    def at(cls, threshold: float, gold: np.ndarray, scores: np.ndarray) -> Self:
        found = scores >= threshold
        hits, wrong = int((found & gold).sum()), int((found != gold).sum())
        rejections = len(gold) - hits - wrong
        f1, other_f1 = (2 * right / max(2 * right + wrong, 1) for right in (hits, rejections))
        precision, recall = (hits / max(int(each.sum()), 1) for each in (found, gold))
        return cls(threshold, precision, recall, f1, 1 - wrong / len(gold), (f1 + other_f1) / 2)


@dataclass(frozen=True)
class Mistake:
    file: str
    line: int
    text: str
    label: str
    score: float


@dataclass(frozen=True)
class Evaluation:
    target: str
    examples: int
    positives: int
    scores: Scores
    """At the pipeline's threshold."""
    best: Scores
    """At the threshold with the highest F1 on these examples."""
    mistakes: list[Mistake]
    """The most confident first."""


def evaluate(
    paths: Paths,
    pipeline: Pipeline | None = None,
    *,
    target: str = "subjective",
    label_column: str | None = None,
    reading: Reading | None = None,
    processes: int = 1,
) -> Evaluation:
    """Compare verdicts with labels. A row of several sentences takes its highest score.

    The `target` is anyone's private state ("subjective"), or the "writer"'s own opinion.
    """
    if target not in TARGETS:
        raise SetupError(f'The target is "subjective" or "writer", not {target!r}.')
    pipeline = pipeline or Pipeline()
    names = [label_column] if label_column else LABEL_COLUMNS
    examples = list(read_labelled(paths, sentence_label, names, reading=reading))
    if not examples:
        raise InputError("There is no labelled sentence to evaluate on.")
    records = (record for record, _ in examples)
    pairs = np.array(list(chain(*map_batches(_highest_scores, records, pipeline, processes))))
    if target == "writer":
        # Only a subjective sentence can be the writer's.
        scores, threshold = (
            pairs[:, 1] * (pairs[:, 0] >= pipeline.threshold),
            pipeline.writer_threshold,
        )
    else:
        scores, threshold = pairs[:, 0], pipeline.threshold
    negatives = ("objective", "reported") if target == "writer" else ("objective",)
    gold = np.array([label not in negatives for _, label in examples])
    mistakes = [
        Mistake(record.file, record.line, " ".join(record.text.split()), label, score)
        for (record, label), score, wanted in zip(examples, scores.tolist(), gold, strict=True)
        if (score >= threshold) != wanted
    ]
    return Evaluation(
        target,
        len(gold),
        int(gold.sum()),
        Scores.at(threshold, gold, scores),
        _best(threshold, gold, scores),
        sorted(mistakes, key=lambda mistake: -abs(mistake.score - threshold)),
    )


def _best(current: float, gold: np.ndarray, scores: np.ndarray) -> Scores:
    """Among the thresholds in steps of 0.01. A tie goes to the nearest to the current one."""
    thresholds = sorted((step / 100 for step in range(1, 100)), key=lambda t: abs(t - current))
    return max((Scores.at(t, gold, scores) for t in (current, *thresholds)), key=lambda s: s.f1)


def _highest_scores(batch: Sequence["Tagged"]) -> list[tuple[float, float]]:
    highest = []
    for _, prose, doc in batch:
        rows = list(sentence_rows(doc, prose))
        anyone = max((row["subjectivity"] for row in rows), default=0.0)
        highest.append((anyone, max((row["writer_subjectivity"] for row in rows), default=0.0)))
    return highest
