"""How often each pattern stands in subjective and in objective sentences, and selection by that."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from spacy import attrs
from spacy.tokens import Doc, Span
from spacy.training.batchers import minibatch_by_words

from ..batch import Batch
from ..errors import InputError
from .classifiers import OBJECTIVE, SUBJECTIVE, UNLABELLED, Labeller
from .matching import Instances, learnable_instances
from .pattern_file import Figures
from .pattern_set import PatternSet
from .templates import Pattern

BATCH_WORDS = 20_000
Labelled = tuple[Doc | Span, bool]
"""A parsed sentence, and whether it is subjective."""


@dataclass
class PatternCounts:
    """Counts of different texts add up with `+`, in any order, and can be pickled."""

    subjective: Counter[Pattern] = field(default_factory=Counter)
    objective: Counter[Pattern] = field(default_factory=Counter)
    subjective_sentences: int = 0
    objective_sentences: int = 0
    unlabelled_sentences: int = 0

    def __iadd__(self, other: "PatternCounts") -> Self:
        self.subjective.update(other.subjective)
        self.objective.update(other.objective)
        self.subjective_sentences += other.subjective_sentences
        self.objective_sentences += other.objective_sentences
        self.unlabelled_sentences += other.unlabelled_sentences
        return self

    def __add__(self, other: "PatternCounts") -> "PatternCounts":
        return merge_counts([self, other])

    @property
    def sentences(self) -> int:
        return self.subjective_sentences + self.objective_sentences + self.unlabelled_sentences

    def add(self, batch: Batch, found: Instances, labels: np.ndarray) -> None:
        """Count a batch's instances by the labels of their sentences."""
        counters = {SUBJECTIVE: self.subjective, OBJECTIVE: self.objective}
        label_of_word = labels[batch.sentence_of].tolist()
        for anchor, patterns in found:
            if label_of_word[anchor] != UNLABELLED:
                counters[label_of_word[anchor]].update(patterns)
        self.subjective_sentences += int((labels == SUBJECTIVE).sum())
        self.objective_sentences += int((labels == OBJECTIVE).sum())
        self.unlabelled_sentences += int((labels == UNLABELLED).sum())


def merge_counts(parts: Iterable[PatternCounts]) -> PatternCounts:
    total = PatternCounts()
    for part in parts:
        total += part
    return total


def count_patterns(docs: Iterable[Doc], labeller: Labeller) -> PatternCounts:
    """Label parsed Docs and count their patterns, holding one batch at a time."""
    counts = PatternCounts()
    for some in minibatch_by_words(map(_checked, docs), BATCH_WORDS):
        batch = _parsed_batch(some)
        found = learnable_instances(batch)
        counts.add(batch, found, labeller(batch, found))
    return counts


def count_labelled(sentences: Iterable[Labelled]) -> PatternCounts:
    """Count patterns by given labels. A Doc's label holds for all its sentences."""
    counts = PatternCounts()
    pairs = (_checked_pair(*pair) for pair in sentences)
    for some in minibatch_by_words(pairs, BATCH_WORDS, get_length=lambda pair: len(pair[0])):
        batch = _parsed_batch([doc for doc, _ in some])
        labels = np.array([label for _, label in some])[batch.doc_of_sentence]
        counts.add(batch, learnable_instances(batch), labels)
    return counts


def _checked(doc: Doc) -> Doc:
    if not isinstance(doc, Doc):
        raise InputError(
            f"Patterns are learned from parsed Docs, not from a {type(doc).__name__}. "
            "For texts, give `lambda: nlp.pipe(texts)`."
        )
    return doc


def _checked_pair(sentence: Doc | Span, label: bool) -> tuple[Doc, int]:
    if label not in (True, False):
        raise InputError(f"A sentence's label is True (subjective) or False, not {label!r}.")
    doc = sentence.as_doc() if isinstance(sentence, Span) else _checked(sentence)
    return doc, SUBJECTIVE if label else OBJECTIVE


def _parsed_batch(docs: list[Doc]) -> Batch:
    batch = Batch(docs)
    if any(map(batch.lacks, (attrs.DEP, attrs.TAG, attrs.LEMMA))):
        raise InputError(
            "Learning patterns needs tags, lemmas and a dependency parse, and a Doc lacks them. "
            "Run the texts through a trained pipeline such as en_core_web_sm first."
        )
    return batch


def select_patterns(
    counts: PatternCounts, *, min_frequency: int, min_precision: float, balance: bool = True
) -> PatternSet:
    """The subjective and the objective patterns that reach both thresholds, best first.

    The paper learns from 17,000 sentences of each label. `balance` weighs the counts to the same
    effect, so that precision does not depend on which classifier happened to label more.
    """
    weight = 1.0
    if balance and counts.subjective_sentences and counts.objective_sentences:
        weight = counts.subjective_sentences / counts.objective_sentences
    selected = {}
    for pattern in counts.subjective.keys() | counts.objective.keys():
        subjective, objective = counts.subjective[pattern], counts.objective[pattern]
        if subjective + objective >= min_frequency:
            share = subjective / (subjective + weight * objective)
            if (precision := max(share, 1 - share)) >= min_precision and share != 0.5:
                rounded = round(precision, 3) if precision == 1 else min(round(precision, 3), 0.999)
                selected[pattern] = Figures(rounded, subjective + objective, share > 0.5)
    return PatternSet.ranked(selected)
