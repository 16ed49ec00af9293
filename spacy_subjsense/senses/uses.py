"""How likely a word's use is to be subjective, from all of its senses and its context."""

from dataclasses import dataclass

import numpy as np

from ..context.encoder import Context
from ..context.outputs import ANYONE, CUE, USE
from ..findings import Candidates
from ..probability import logit, sigmoid
from ..storage import Part


@dataclass(frozen=True, eq=False)
class UseModel(Part):
    """A logistic regression over `use_features`."""

    FILE = "uses.npz"

    weights: np.ndarray

    def subjectivity(self, features: np.ndarray) -> np.ndarray:
        return sigmoid(self.weights @ features)


def use_features(
    context: Context, sentence_of: np.ndarray, candidates: Candidates, sense_scores: np.ndarray
) -> np.ndarray:
    """One row a feature. The encoder's rows carry a word whose sense is wrong or missing."""
    has_sense = candidates.senses[:, 0] >= 0
    expected = (candidates.probabilities * sense_scores[candidates.senses]).sum(1)
    expected /= np.maximum(candidates.probabilities.sum(1), 1e-6)
    features = np.ones((6, len(has_sense)))
    features[1] = context.words[:, USE]
    features[2] = context.words[:, CUE]
    features[3] = context.sentences[sentence_of, ANYONE]
    features[4] = has_sense
    features[5] = logit(expected, margin=0.01) * has_sense
    return features
