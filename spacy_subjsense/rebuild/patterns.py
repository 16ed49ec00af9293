"""The bundled patterns: the paper's selection, with better labels than its classifiers give.

A sentence's label is a probability: its training label where it has one, else the encoder's. High
precision alone would also keep topics that merely draw opinions, so a pattern's anchor must
itself be, on average, a word that the encoder marks as a cue.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from spacy.util import minibatch

from ..batch import Batch
from ..context.encoder import Encoder
from ..context.examples import MILD
from ..context.outputs import ANYONE, CUE
from ..patterns.matching import learnable_instances
from ..patterns.notation import is_known, notation, readings
from ..patterns.pattern_file import Figures
from ..patterns.pattern_set import PatternSet
from ..patterns.templates import TEMPLATES, Pattern, anchor_lemma
from ..probability import sigmoid
from . import pattern_text
from .workspace import Workspace

MIN_PRECISION = 0.8
MIN_CUE = 0.5
MIN_PAIR_FREQUENCY = 2
"""A pattern of two words that was seen once is too often a slip of the parser."""
PRIOR_INSTANCES = 2.0
"""How many instances the anchor's other patterns count for in a pattern's figures."""
BATCH_DOCS = 50


@dataclass(slots=True)
class Tally:
    """Instances, and the sums of two probabilities over them."""

    frequency: int = 0
    subjective: float = 0.0
    cue: float = 0.0

    def add(self, frequency: int, subjective: float, cue: float) -> None:
        self.frequency += frequency
        self.subjective += subjective
        self.cue += cue

    def shares(self, prior: tuple[float, float], instances: float) -> tuple[float, float]:
        """The two means, drawn towards `prior` as if that came from so many more instances."""
        total = self.frequency + instances
        subjective, cue = (instances * share for share in prior)
        return (self.subjective + subjective) / total, (self.cue + cue) / total


def rebuild(space: Workspace) -> None:
    space.bundle(select(tally(space)))


def tally(space: Workspace) -> dict[Pattern, Tally]:
    encoder = Encoder.bundled()
    tallies: dict[Pattern, Tally] = defaultdict(Tally)
    for batch, labels in _batches(space):
        context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)
        labels = sigmoid(context.sentences[:, ANYONE]) if labels is None else labels
        subjective = labels[batch.sentence_of].tolist()
        cues = sigmoid(context.words[:, CUE]).tolist()
        for anchor, patterns in learnable_instances(batch):
            for pattern in patterns:
                tallies[pattern].add(1, subjective[anchor], cues[anchor])
    return dict(tallies)


def _batches(space: Workspace) -> Iterator[tuple[Batch, np.ndarray | None]]:
    """The text, with each sentence's label where there is one."""
    passages = pattern_text.labelled_passages(space)
    for some in minibatch(
        zip(pattern_text.labelled_docs(space), passages, strict=True), BATCH_DOCS
    ):
        labels = [
            (sentence.voice != "objective") * (MILD["anyone"] if sentence.mild else 1.0)
            for _, passage in some
            for sentence in passage.sentences
        ]
        batch = Batch([doc for doc, _ in some])
        assert len(labels) == batch.sentence_count
        yield batch, np.array(labels)
    for genre in pattern_text.RAW_GENRES:
        for docs in minibatch(pattern_text.raw_docs(space, genre), BATCH_DOCS):
            yield Batch(docs), None


def estimate(tallies: Mapping[Pattern, Tally]) -> dict[Pattern, tuple[float, float]]:
    """Each pattern's precision and its anchor's cue probability, safe for rare patterns too."""
    everything = Tally()
    by_anchor: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for pattern, own in tallies.items():
        for total in (everything, by_anchor[_anchor(pattern)]):
            total.add(own.frequency, own.subjective, own.cue)
    overall = everything.shares((0, 0), 0)
    priors = {anchor: total.shares(overall, 1) for anchor, total in by_anchor.items()}
    return {p: own.shares(priors[_anchor(p)], PRIOR_INSTANCES) for p, own in tallies.items()}


def select(tallies: Mapping[Pattern, Tally]) -> PatternSet:
    return PatternSet.ranked(
        {
            pattern: Figures(round(precision, 3), tallies[pattern].frequency)
            for pattern, (precision, cue) in estimate(tallies).items()
            if precision >= MIN_PRECISION
            and cue >= MIN_CUE
            and (len(pattern.lemmas) == 1 or tallies[pattern].frequency >= MIN_PAIR_FREQUENCY)
            and _reads_well(pattern)
        }
    )


def _anchor(pattern: Pattern) -> tuple[str, str]:
    template = TEMPLATES[pattern.template]
    return anchor_lemma(pattern), template.fields[template.anchor]


def _reads_well(pattern: Pattern) -> bool:
    """Whether its words are real, and a user who copies its notation gets this pattern."""
    return is_known(pattern) and pattern in readings(notation(pattern))
