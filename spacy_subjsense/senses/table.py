"""The label, score and polarity of every WordNet sense."""

from dataclasses import dataclass

import numpy as np

from ..storage import Part

LABELS = ("objective", "subjective", "both")
POLARITY_NAMES = (None, "positive", "negative", "neutral")


@dataclass(frozen=True, eq=False)
class SenseTable(Part):
    """One row a synset, in the inventory's order."""

    FILE = "senses.npz"

    labels: np.ndarray
    """Places in `LABELS`."""
    subjectivity: np.ndarray
    """The calibrated probability that the sense is subjective."""
    polarities: np.ndarray
    """Places in `POLARITY_NAMES`."""
