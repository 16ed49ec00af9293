"""What the disambiguator has learned."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..inventory import Inventory
from ..storage import Part

SMOOTHING = 0.5
"""Added to every count, so that a sense that was never tagged can still win."""


@dataclass(frozen=True, eq=False)
class WsdModel(Part):
    """A *place* is one sense of one entry, as in `Inventory.entry_senses`."""

    FILE = "wsd.npz"

    network: dict[str, np.ndarray]
    """The weights that turn a word's context into a vector."""
    vectors: np.ndarray
    """int8, one row for each of `contested_senses`."""
    vector_scale: float
    counts: np.ndarray
    """How often each place is used."""
    capitals: np.ndarray
    """Whether WordNet writes each place with a capital."""
    weights: dict[str, float]
    """How much each kind of evidence for a sense counts."""
    openings: np.ndarray
    """Hashes of the first two words of every multiword entry."""
    expressions: dict[str, float]
    """The weights of the features that tell an expression from a literal sequence of words."""
    readings: dict[str, str]
    """The entry of a word and its tag, such as "data NNS", where the lemma would mislead."""
    names: list[str]
    """Given names and surnames, in lower case."""
    proper_nouns: list[str]
    """Words that name something other than a person when they have a capital."""

    @cached_property
    def priors(self) -> np.ndarray:
        return log_prior(self.counts)


def log_prior(counts: np.ndarray) -> np.ndarray:
    return np.log(counts + SMOOTHING, dtype=np.float32)


def contested_senses(inventory: Inventory) -> np.ndarray:
    """The rows of the senses of polysemous entries: only these ever need a vector."""
    sizes = np.diff(inventory.entry_bounds)
    return np.bincount(inventory.entry_senses[(sizes > 1).repeat(sizes)]).nonzero()[0]


def vector_rows(inventory: Inventory) -> np.ndarray:
    """For each place of a polysemous entry, its row in `WsdModel.vectors`."""
    contested = contested_senses(inventory)
    rows = np.zeros(len(inventory.ids), np.int32)
    rows[contested] = np.arange(len(contested))
    return rows[inventory.entry_senses]


def quantize(vectors: np.ndarray, scale: float) -> np.ndarray:
    return np.rint(vectors / scale).clip(-127, 127).astype(np.int8)
