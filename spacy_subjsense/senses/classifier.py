"""The bundled classifier's second step: calibrated probabilities, and their cross-validation."""

from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from .labelling import cut_edges, scores_after_cut
from .relations import Relations
from .seeds import FOLDS, SHARES, Seeds
from .table import LABELS, POLARITY_NAMES


@dataclass(frozen=True, eq=False)
class FoldScores:
    """Every synset's probabilities from each fold's model. Arrays are (fold, synset, ...)."""

    seeds: Seeds
    subjectivity: np.ndarray
    polarities: np.ndarray
    """Of each of `POLARITY_NAMES`, if the sense is subjective."""

    def before_cut(self) -> np.ndarray:
        return self._merged(self.subjectivity)

    def predicted_leanings(self) -> np.ndarray:
        return self._merged(self.polarities).argmax(axis=1).astype(np.uint8)

    def leanings(self) -> np.ndarray:
        """A seed's own polarity where it has one, and otherwise the likeliest."""
        leanings, polar = self.predicted_leanings(), self.seeds.polarities > 0
        leanings[self.seeds.rows[polar]] = self.seeds.polarities[polar]
        return leanings

    def held_out_after_cut(self, relations: Relations) -> np.ndarray:
        """Each seed's score from a classifier and a cut that both lacked its fold."""
        seeds, edges = self.seeds, cut_edges(relations)
        after = [
            scores_after_cut(before, seeds.column(len(before), without_fold=fold), edges)
            for fold, before in enumerate(self.subjectivity)
        ]
        return np.array(after)[seeds.folds, seeds.rows]

    def _merged(self, by_fold: np.ndarray) -> np.ndarray:
        """The mean of the models; for a seed, the one model that never saw it."""
        merged = by_fold.mean(axis=0)
        merged[self.seeds.rows] = by_fold[self.seeds.folds, self.seeds.rows]
        return merged


def classify(features: np.ndarray, seeds: Seeds) -> FoldScores:
    """`features` are (fold, synset, feature), each fold's made without that fold's seeds."""
    labels = _probabilities(features, seeds, seeds.labels, len(LABELS), seeds.labels >= 0)
    polar = seeds.polarities > 0
    polarities = _probabilities(features, seeds, seeds.polarities, len(POLARITY_NAMES), polar)
    return FoldScores(seeds, labels @ SHARES, polarities)


def _probabilities(
    features: np.ndarray, seeds: Seeds, classes: np.ndarray, count: int, known: np.ndarray
) -> np.ndarray:
    # Learning from held-out gloss scores is what calibrates the model for unlabelled senses.
    held_out = features[seeds.folds, seeds.rows]
    probabilities = np.zeros((*features.shape[:2], count))
    for fold in range(FOLDS):
        train = known & (seeds.folds != fold)
        model = make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=500))
        model.fit(held_out[train], classes[train])
        probabilities[fold][:, model.classes_] = model.predict_proba(features[fold])
    return probabilities
