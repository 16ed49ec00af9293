"""Sense-tagged texts, whatever their source."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..context.vocabulary import CASES, Vocabulary
from ..corpora.training import WordUse
from ..inventory import Inventory
from .choices import Choices
from .features import Targets, letter_case


class Occurrence(NamedTuple):
    """Words `first` to `last` of a text, used as an entry of the `Inventory`."""

    first: int
    last: int
    entry: int
    senses: tuple[int, ...]
    """The rows of the senses that are right."""


class TaggedText(NamedTuple):
    words: list[str]
    sentence_starts: list[int]
    occurrences: list[Occurrence]
    """In the order of their first words."""


class TaggedTexts:
    """Several texts laid end to end, as a `Batch` lays Docs."""

    def __init__(self, texts: Sequence[TaggedText], vocabulary: Vocabulary) -> None:
        words = [word for text in texts for word in text.words]
        code_of = {word: vocabulary.code(word) for word in set(words)}
        self.codes = np.fromiter(map(code_of.__getitem__, words), np.int64, len(words))
        self.rows = self.codes // CASES
        self.text_bounds = np.cumsum([0, *(len(text.words) for text in texts)])
        placed = list(zip(self.text_bounds.tolist(), texts, strict=False))
        starts = [origin + start for origin, text in placed for start in text.sentence_starts]
        self.sentence_bounds = np.array([*starts, len(words)])
        opening = set(starts)
        columns = [
            (at + first, at + last, entry, letter_case(words[at + first], at + first in opening))
            for at, text in placed
            for first, last, entry, _ in text.occurrences
        ]
        self.targets = Targets(*np.array(columns, np.int64).reshape(-1, 4).T)
        self._right = [found.senses for text in texts for found in text.occurrences]

    def choices(self, inventory: Inventory) -> tuple[Choices, np.ndarray]:
        """The senses of every target, and which of them are right."""
        choices = Choices(inventory.entry_bounds, self.targets.entries)
        owners = choices.spread(np.arange(len(self._right))).tolist()
        pairs = zip(inventory.entry_senses[choices.places].tolist(), owners, strict=True)
        return choices, np.array([sense in self._right[owner] for sense, owner in pairs], bool)


def contested(texts: Iterable[TaggedText], inventory: Inventory) -> list[TaggedText]:
    """The texts with only those occurrences that have a wrong sense to be told from."""
    sizes = np.diff(inventory.entry_bounds).tolist()
    narrowed = (
        text._replace(
            occurrences=[o for o in text.occurrences if 0 < len(o.senses) < sizes[o.entry]]
        )
        for text in texts
    )
    return [text for text in narrowed if text.occurrences]


def tagged_use(doc: Doc, use: WordUse, entry: int, senses: tuple[int, ...]) -> TaggedText:
    """A text with one marked word; `doc` is that text in tokens."""
    words = [token for token in doc if not token.is_space]
    marked = [n for n, w in enumerate(words) if w.idx < use.end and w.idx + len(w) > use.start]
    return TaggedText(
        [word.text for word in words],
        [n for n, word in enumerate(words) if n == 0 or word.is_sent_start],
        [Occurrence(marked[0], marked[-1], entry, senses)],
    )
