"""All that the polarity stage knows about one language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..storage import Part

Table = dict[str, float]
"""Signs or strengths from -1 (negative) through 0 (neutral) to 1 (positive)."""
FAINT = 0.4


def collocation(adjective: str, target: str) -> str:
    """The key of a pair in the tables of collocations."""
    return f"{adjective} {target}"


@dataclass(frozen=True, eq=False)
class PolarityModel(Part):
    """Learning fills the fields from top to bottom."""

    priors: Table = field(default_factory=dict)
    """Opinion words out of context."""
    orientations: Table = field(default_factory=dict)
    """Targets: 1 where more is better ("quality"), -1 where less is ("price")."""
    carriers: Table = field(default_factory=dict)
    """Heads that pass on their modifier's orientation ("level") or reverse it ("drop")."""
    guesses: Table = field(default_factory=dict)
    """Orientations by similarity, for the words or characters of other targets."""
    compounds: list[str] = field(default_factory=list)
    """Words that only seem to hold an adjective or a shifter: 大家, 不过."""
    spellings: dict[str, str] = field(default_factory=dict)
    """Characters that are read as others: traditional Chinese as simplified."""

    seeds: Table = field(default_factory=dict)
    similar: Table = field(default_factory=dict)
    """Collocations whose target is like a seed's."""
    learned: Table = field(default_factory=dict)
    """Collocations from raw text."""

    features: list[str] = field(default_factory=list)
    weights: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), np.float32))
    """The two SVMs, sign and sidedness, with one row a feature."""
    vector_weights: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), np.float32))
    """The same for the target's word vector."""
    calibration: np.ndarray = field(default_factory=lambda: np.zeros((2, 0), np.float32))
    """Turns the SVMs' and the encoder's scores into the log-odds of the two decisions."""

    adapted: Table = field(default_factory=dict)
    """Collocations from a user's own field. They come before the seeds and the SVMs."""

    @cached_property
    def weight_of(self) -> dict[str, complex]:
        """Both weights of a feature as one number, so that one sum serves the two SVMs."""
        pairs = self.weights.tolist()
        return {name: complex(*pair) for name, pair in zip(self.features, pairs, strict=True)}

    def orientation(self, parts: Sequence[str], names: Sequence[str]) -> float | None:
        """Whether more of a target is better: "battery life" 1, "noise level" -1, "cost cut" 1."""
        for name in names[:-1]:
            if name in self.orientations:
                return self.orientations[name]
        if not parts:
            return None
        factor, own = 1.0, self.orientations.get(parts[-1])
        for part, modifier in zip(parts[:0:-1], parts[-2::-1], strict=True):
            if part not in self.carriers:
                break
            factor *= self.carriers[part]
            carried = self.orientations.get(modifier) or self.priors.get(modifier)
            if carried:
                return factor * carried
        # A carrier's own orientation ("rates") says little once it has a modifier ("hit rate").
        return own and own * (FAINT if len(parts) > 1 and parts[-1] in self.carriers else 1)


class EnglishPolarity(PolarityModel):
    FILE = "polarity-en.npz"


class ChinesePolarity(PolarityModel):
    FILE = "polarity-zh.npz"
