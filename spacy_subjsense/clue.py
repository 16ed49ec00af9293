"""The reason for a verdict, as users see it."""

from dataclasses import dataclass

from spacy.tokens import Span


@dataclass(frozen=True)
class Clue:
    span: Span
    kind: str
    """One of "sense", "pattern", "collocation" and "context"."""
    evidence: str
    """The synset id, the pattern, the collocation, or the words that the encoder picked out."""
    score: float
    polarity: str | None
    voice: str
    """Either "writer" or "reported"."""
    holder: Span | None
    target: Span | None
    sources: tuple[Span, ...]
    """The holders from outermost to innermost."""
