"""Riloff and Wiebe's sentence classifiers. Each labels what it is sure of, and else abstains."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..batch import Batch
from .clues import STRONG, WEAK, Clues
from .matching import Instances
from .pattern_set import PatternSet

SUBJECTIVE, OBJECTIVE, UNLABELLED = 1, 0, -1

NEW_CLUE_FREQUENCY = 10
"""The paper feeds patterns with F > 9 and P = 1.0 back to the high-precision classifier."""
CLASSIFIER_FREQUENCY = 5
"""Its pattern-based classifier uses those with F > 4 and P = 1.0."""


def per_sentence(batch: Batch, marked: np.ndarray) -> np.ndarray:
    """How many of each sentence's words are marked."""
    return np.bincount(batch.sentence_of[marked], minlength=batch.sentence_count)


def anchors(batch: Batch, found: Instances, patterns: PatternSet) -> np.ndarray:
    """For each word, whether one of these patterns is anchored at it."""
    marked = np.zeros(len(batch), bool)
    known = patterns.figures.keys()
    marked[[anchor for anchor, here in found if not known.isdisjoint(here)]] = True
    return marked


def high_precision_subjective(batch: Batch, strengths: np.ndarray) -> np.ndarray:
    """Two or more strong clues."""
    return per_sentence(batch, strengths == STRONG) >= 2


def high_precision_objective(batch: Batch, strengths: np.ndarray) -> np.ndarray:
    """No strong clue and at most one weak one in the previous, current and next sentence."""
    strong = _with_neighbours(batch, per_sentence(batch, strengths == STRONG))
    weak = _with_neighbours(batch, per_sentence(batch, strengths == WEAK))
    return (strong == 0) & (weak <= 1)


def _with_neighbours(batch: Batch, counts: np.ndarray) -> np.ndarray:
    same_doc = np.diff(batch.doc_of_sentence) == 0
    totals = counts.copy()
    totals[1:] += counts[:-1] * same_doc
    totals[:-1] += counts[1:] * same_doc
    return totals


def pattern_based(batch: Batch, found: Instances, patterns: PatternSet) -> np.ndarray:
    """One or more instances of these patterns."""
    return per_sentence(batch, anchors(batch, found, patterns)) > 0


@dataclass(frozen=True)
class Labeller:
    """One bootstrapping round's classifiers: the clues, and what the round before has learned."""

    clues: Clues
    feedback: PatternSet = field(default_factory=lambda: PatternSet({}))
    """Patterns, of either label, that were never wrong in the round before."""

    @cached_property
    def _subjective(self) -> PatternSet:
        return self.feedback.where(subjective=True)

    @cached_property
    def _objective(self) -> PatternSet:
        return self.feedback.where(subjective=False)

    @cached_property
    def _new_clues(self) -> PatternSet:
        return self.feedback.where(min_frequency=NEW_CLUE_FREQUENCY)

    def strengths(self, batch: Batch, found: Instances) -> np.ndarray:
        """The frequent patterns count as strong clues: "one old clue and one new, or two new".

        A pattern on a word that is already a strong clue is no second clue.
        """
        strengths = np.array(self.clues.strengths(batch), np.int8)
        strengths[anchors(batch, found, self._new_clues)] = STRONG
        return strengths

    def __call__(self, batch: Batch, found: Instances) -> np.ndarray:
        """`SUBJECTIVE`, `OBJECTIVE` or `UNLABELLED` for each sentence."""
        strengths = self.strengths(batch, found)
        subjective = pattern_based(batch, found, self._subjective)
        objective = pattern_based(batch, found, self._objective)
        # One factual phrase does not make a sentence objective: it must lack clues as well.
        objective &= ~subjective & (per_sentence(batch, strengths >= WEAK) == 0)
        return np.select(
            [
                high_precision_subjective(batch, strengths),
                high_precision_objective(batch, strengths),
                subjective,
                objective,
            ],
            [SUBJECTIVE, OBJECTIVE, SUBJECTIVE, OBJECTIVE],
            UNLABELLED,
        )
