"""What the method asks of a language. Everything else in this folder is free of any one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..batch import Batch
from ..context.encoder import Context
from .model import PolarityModel, Table, collocation
from .shifts import Shift

WINDOW = 5
"""Xu, Xu and Kit (2010) take context and collocations from five words on either side."""


class Target(NamedTuple):
    """What an adjective is said of."""

    words: range | None
    parts: tuple[str, ...]
    """The compound's terms with the head last; none for a pronoun."""
    names: tuple[str, ...]
    """The compound, then ever shorter endings of it: "battery life", "life"."""
    role: str
    """How the adjective and the target are joined, such as "attributive"."""


NO_TARGET = Target(None, (), (), "none")


@dataclass(slots=True)
class Use:
    """One adjective in its context."""

    words: range
    place: int
    """Its place in `Text.terms`."""
    sentence: int
    adjective: str
    shift: Shift
    modifiers: Sequence[str]
    targets: Sequence[Target]
    """The possible readings, the likeliest first. There is at least `NO_TARGET`."""
    syntax: Sequence[str] = ()
    """Any further facts of the parse that the SVMs should weigh."""

    @property
    def target(self) -> Target:
        return self.targets[0]

    def match(self, table: Table) -> tuple[str, float] | None:
        """The longest name of the target that a table of collocations lists, and its value."""
        for name in self.target.names:
            if (value := table.get(collocation(self.adjective, name))) is not None:
                return name, value
        return None


class Text(ABC):
    """A batch as one language reads it: cut into *terms*, which need not be spaCy's words."""

    MODEL: ClassVar[type[PolarityModel]]
    DIRECTIONS: ClassVar[Mapping[str, int]]
    """The context-dependent adjectives: 1 for those that say "more", -1 for "less"."""
    CONTRASTS: ClassVar[Collection[str]]
    """Words such as "but", across which opinions tend to differ."""
    HAS_ENCODER: ClassVar[bool] = False
    JOINER: ClassVar[str]
    """What stands between the terms of a phrase."""

    terms: Sequence[str]
    sentences: Sequence[range]
    """Each of the batch's sentences as places in `terms`."""

    def __init__(
        self,
        batch: Batch,
        model: PolarityModel,
        context: Context | None,
        others: frozenset[str] = frozenset(),
    ) -> None:
        """`others` are further adjectives to find, beside the context-dependent ones."""
        self.others = others
        self.batch = batch
        self.model = model
        self.context = context

    @abstractmethod
    def uses(self) -> list[Use]:
        """The uses of the context-dependent adjectives, and of the `others`."""

    @abstractmethod
    def adjectives(self) -> list[int]:
        """The batch's words that are adjectives of any kind."""

    @abstractmethod
    def prior(self, word: int) -> float | None:
        """A word's sign out of context, if it is a known opinion word."""

    @abstractmethod
    def shift(self, words: range, sign: float) -> Shift:
        """The shifter outside some words that bears on them, given their sign out of context."""

    @abstractmethod
    def opinion(self, place: int) -> float:
        """The strength of a term that `model.priors` lists, after shifters."""

    @abstractmethod
    def sentiment(self, sentence: int) -> float:
        """From -1 to 1."""

    @abstractmethod
    def pieces(self, target: Target) -> Sequence[str]:
        """What an unknown target shares with known ones: its words, or its characters."""

    @classmethod
    @abstractmethod
    def entry_forms(
        cls, model: PolarityModel, adjective: str, target: str
    ) -> list[tuple[str, str]]:
        """A collocation as a user wrote it, in the forms that a `Use` may have."""

    def neighbours(self, sentence: int) -> tuple[float, float]:
        """The sentiment of the sentences before and after, or 0 at the Doc's edge."""
        docs = self.batch.doc_of_sentence
        before, after = (
            self.sentiment(other) if 0 <= other < len(docs) and docs[other] == docs[sentence] else 0
            for other in (sentence - 1, sentence + 1)
        )
        return before, after

    def window(self, use: Use, size: int = WINDOW) -> range:
        sentence = self.sentences[use.sentence]
        return range(
            max(use.place - size, sentence.start), min(use.place + size + 1, sentence.stop)
        )

    def make_target(self, words: range | None, parts: Sequence[str], role: str) -> Target:
        names = tuple(self.JOINER.join(parts[start:]) for start in range(len(parts)))
        return Target(words, tuple(parts), names, role)
