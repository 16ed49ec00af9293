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
from ..patterns.clues import Clues
from ..patterns.matching import learnable_instances
from ..patterns.notation import PART_OF_SPEECH, is_known, notation, readings
from ..patterns.pattern_file import Figures
from ..patterns.pattern_set import PatternSet
from ..patterns.templates import TEMPLATES, Pattern, anchor_lemma
from ..probability import sigmoid
from . import pattern_text
from .workspace import Workspace

MIN_PRECISION = 0.7
MIN_CUE = 0.45
MIN_PAIR_FREQUENCY = 2
"""A pattern of two words that was seen once is too often a slip of the parser."""
PRIOR_INSTANCES = 2.0
"""How many instances the anchor's other patterns count for in a pattern's figures."""
MIN_ANCHOR_FREQUENCY = 8
"""A rarer anchor needs a second opinion: the sense labels must make it a clue."""
PARAPHRASES = {
    "adjective <np>": ("<subj> be adjective",),
    "<subj> be adjective": ("adjective <np>",),
    "active-verb <dobj>": ("<subj> active-verb", "<subj> passive-verb"),
    "<subj> passive-verb": ("<subj> active-verb", "active-verb <dobj>"),
}
"""`absurd <np>` vouches for `<subj> is absurd`, which the text may happen to lack."""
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


def select(seen: Mapping[Pattern, Tally]) -> PatternSet:
    tallies = {other: Tally() for pattern in seen for other in _paraphrases(pattern)} | dict(seen)
    everything = Tally()
    by_anchor: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for pattern, own in seen.items():
        for total in (everything, by_anchor[_anchor(pattern)]):
            total.add(own.frequency, own.subjective, own.cue)
    overall, clues = everything.shares((0, 0), 0), Clues.from_senses().lemmas
    priors = {
        anchor: total.shares(overall, 1)
        for anchor, total in by_anchor.items()
        if total.frequency >= MIN_ANCHOR_FREQUENCY or anchor in clues
    }
    selected = {}
    for pattern, own in tallies.items():
        is_frequent = len(pattern.lemmas) == 1 or own.frequency >= MIN_PAIR_FREQUENCY
        if is_frequent and (prior := priors.get(_anchor(pattern))):
            precision, cue = own.shares(prior, PRIOR_INSTANCES)
            if precision >= MIN_PRECISION and cue >= MIN_CUE and _reads_well(pattern):
                selected[pattern] = Figures(round(precision, 3), own.frequency)
    return PatternSet.ranked(selected)


def _paraphrases(pattern: Pattern) -> list[Pattern]:
    return [Pattern(name, pattern.lemmas) for name in PARAPHRASES.get(pattern.template, ())]


def _anchor(pattern: Pattern) -> tuple[str, str]:
    template = TEMPLATES[pattern.template]
    return anchor_lemma(pattern), PART_OF_SPEECH.get(template.fields[template.anchor], "")


def _reads_well(pattern: Pattern) -> bool:
    """Whether its words are real, and a user who copies its notation gets this pattern."""
    if _anchor(pattern) == ("well", "a"):
        # spaCy's lemma for "better", which no reader would recognise in `well <np>`.
        return False
    return is_known(pattern) and pattern in readings(notation(pattern))
