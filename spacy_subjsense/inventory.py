"""WordNet 3.0's senses and the words that have them: facts only, so tagging needs no NLTK."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .storage import Part

PARTS_OF_SPEECH = "nvar"
POS_OF_KEY = dict(zip("12345", "nvara", strict=True))
"""The part of speech of the first digit in a sense key."""


@dataclass(frozen=True, eq=False)
class Inventory(Part):
    """Every table of senses has one row a synset, in the order of `ids`."""

    FILE = "wordnet.npz"

    ids: list[str]
    synonyms: list[str]
    """Each synset's lemmas as WordNet writes them, with spaces between them."""
    entries: list[str]
    """Lower-case lemmas with their part of speech, such as "give_up v"."""
    entry_bounds: np.ndarray
    """Entry `e` owns the places from `entry_bounds[e]` up to `entry_bounds[e + 1]` below."""
    entry_senses: np.ndarray
    """Rows, in the order of WordNet's sense numbers."""
    entry_counts: np.ndarray
    """How often WordNet's tagged texts use the lemma in that sense."""

    @cached_property
    def row_of(self) -> dict[str, int]:
        return dict(zip(self.ids, range(len(self.ids)), strict=True))

    @cached_property
    def entry_of(self) -> dict[str, int]:
        return dict(zip(self.entries, range(len(self.entries)), strict=True))

    def senses_of(self, lemma: str, pos: str) -> list[int]:
        """The rows of a lemma's senses in one of `PARTS_OF_SPEECH`."""
        entry = self.entry_of.get(f"{'_'.join(lemma.lower().split())} {pos}")
        if entry is None:
            return []
        start, end = self.entry_bounds[entry : entry + 2]
        return self.entry_senses[start:end].tolist()
