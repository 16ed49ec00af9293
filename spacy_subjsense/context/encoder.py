"""The context encoder: a word table and two networks that read words alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..storage import Part
from .network import Network, Reading
from .vocabulary import CASES, Vocabulary

VECTOR_SIZE = 96
"""The table's first columns are general word vectors; the rest were learned for the networks."""
FULL_DILATIONS = (1, 2, 4, 1)
NARROW_DILATIONS = (1, 2)


@dataclass(frozen=True)
class Context(Reading):
    """The encoder's reading of a batch, which every stage may consult."""

    rows: np.ndarray
    """Each word's row in the word table."""
    encoder: "Encoder"


@dataclass(frozen=True, eq=False)
class Encoder(Part):
    FILE = "encoder.npz"

    words: list[str]
    table: np.ndarray
    """int8, one row a word."""
    vector_scale: float
    full: dict[str, np.ndarray]
    """The weights of the network that the five stages consult."""
    narrow: dict[str, np.ndarray]
    """The weights of the filter's faster network."""
    full_dilations: list[int]
    narrow_dilations: list[int]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words)

    @cached_property
    def _full_network(self) -> Network:
        return Network(self.table, self.full, self.full_dilations)

    @cached_property
    def _narrow_network(self) -> Network:
        return Network(self.table, self.narrow, self.narrow_dilations)

    def vectors(self, rows: np.ndarray) -> np.ndarray:
        """General word vectors of about unit length, as float32."""
        return self.table[rows, :VECTOR_SIZE] * np.float32(self.vector_scale)

    def read(self, codes: np.ndarray, bounds: np.ndarray, *, narrow: bool = False) -> Context:
        """Read words, given as `vocabulary` codes, that `bounds` cuts into sentences."""
        reading = (self._narrow_network if narrow else self._full_network).read(codes, bounds)
        return Context(reading.sentences, reading.words, reading.summaries, codes // CASES, self)
