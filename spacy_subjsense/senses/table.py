"""The label, score and polarity of every WordNet sense."""

from dataclasses import dataclass

import numpy as np

from ..storage import Part

LABELS = ("objective", "subjective", "both")
POLARITY_NAMES = (None, "positive", "negative", "neutral")
OBJECTIVE, SUBJECTIVE, BOTH = range(len(LABELS))
NO_SEED = -1


@dataclass(frozen=True, eq=False)
class SenseTable(Part):
    """One row a synset, in the inventory's order. Tagging reads only the first three fields."""

    FILE = "senses.npz"

    labels: np.ndarray
    """Places in `LABELS`."""
    subjectivity: np.ndarray
    """The calibrated probability that the sense is subjective; `both` counts as a half."""
    polarities: np.ndarray
    """Places in `POLARITY_NAMES`: None for the objective senses, and only for those."""
    before_cut: np.ndarray
    """The classifier's probability, which did not see the sense's own seed."""
    seeds: np.ndarray
    """The label that the sense was given, as a place in `LABELS`, or `NO_SEED`."""
    leanings: np.ndarray
    """The polarity that the sense gets whenever a cut finds it subjective."""
