"""What the stages hand to one another. Places are word numbers in a `Batch`."""

from dataclasses import dataclass

import numpy as np

SUBJECTIVE_USE = 0.5
"""A word is subjective from this probability up."""
CANDIDATES = 6
"""How many of a word's likeliest senses are handed on."""


@dataclass(slots=True)
class Finding:
    """A clue before it is written to its Doc. `words` lies inside one sentence."""

    words: range
    kind: str
    evidence: str
    """Empty where the words themselves are the evidence."""
    score: float
    polarity: str | None = None
    voice: str = "writer"
    target: range | None = None
    sources: tuple[range, ...] = ()
    """The holders from outermost to innermost: the last one holds the opinion."""
    overridden: bool = False
    """Whether a user's entry made it. Then a score of 1 forces a verdict and 0 is a veto."""

    def order(self) -> tuple[int, str, int]:
        """The key that sorts findings as they are stored."""
        return self.words.start, self.kind, self.words.stop

    @property
    def is_veto(self) -> bool:
        """Not a clue, but the user's word that these words are none."""
        return self.overridden and self.score == 0


@dataclass(frozen=True)
class Candidates:
    """Each word's likeliest senses, best first, as rows of the `Inventory`."""

    senses: np.ndarray
    """int32, words by `CANDIDATES`, padded with -1."""
    probabilities: np.ndarray
    """float32, the same shape, padded with 0."""
    leaders: np.ndarray
    """For each word, the first word of its multiword expression, or itself."""


@dataclass(frozen=True)
class Uses:
    """How each word is used."""

    senses: np.ndarray
    """The chosen sense's row in the `Inventory`, or -1."""
    labels: list[str | None]
    """That sense's label."""
    subjectivity: np.ndarray
    """float64: the probability that this use is subjective."""


@dataclass(frozen=True)
class Verdicts:
    """One item a sentence."""

    subjectivity: list[float]
    writer_subjectivity: list[float]
    voices: list[str]
