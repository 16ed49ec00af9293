"""Decides uses with the learned weights: first whether one takes a side, then which."""

from collections.abc import Sequence

import numpy as np

from ..context.encoder import VECTOR_SIZE
from ..context.outputs import POLARITY, SENTIMENT
from .features import Features, extract
from .text import Text, Use

SIGN, SIDED = range(2)


def target_vectors(text: Text, uses: Sequence[Use]) -> np.ndarray:
    """The word vector of each target's head; no columns in a language without an encoder."""
    if text.context is None:
        return np.zeros((len(uses), 0), np.float32)
    encoder = text.context.encoder
    heads = [use.target.parts[-1] if use.target.parts else "" for use in uses]
    rows = np.array([encoder.vocabulary.row_of.get(head, -1) for head in heads], np.int64)
    return (encoder.vectors(rows) * (rows >= 0)[:, None]).reshape(len(uses), VECTOR_SIZE)


def encoder_scores(text: Text, uses: Sequence[Use]) -> np.ndarray:
    """The encoder's log-odds of the sign and of sidedness, and the sentence's sentiment."""
    if text.context is None:
        return np.zeros((len(uses), 3), np.float32)
    positive, negative, neutral = text.context.words[[use.place for use in uses], POLARITY].T
    sentiment = text.context.sentences[[use.sentence for use in uses], SENTIMENT]
    sided = np.logaddexp(positive, negative) - neutral
    return np.column_stack((positive - negative, sided, np.tanh(sentiment / 2)))


def judgements(svm: np.ndarray, encoder: np.ndarray) -> np.ndarray:
    """What the calibration weighs, as an array of the two decisions by uses by scores."""
    scores = np.ones((2, len(svm), 6))
    scores[SIGN, :, :3] = np.column_stack((svm[:, SIGN], encoder[:, SIGN], encoder[:, 2]))
    scores[SIGN, :, 3:5] = 0
    scores[SIDED, :, :3] = np.abs(scores[SIGN, :, :3])
    scores[SIDED, :, 3], scores[SIDED, :, 4] = svm[:, SIDED], encoder[:, SIDED]
    return scores


def probabilities(text: Text, uses: Sequence[Use]) -> np.ndarray:
    """For each use, the probability of "positive" if it takes a side, and that it takes one."""
    model = text.model
    features = [extract(text, use) for use in uses]
    svm = np.array([_score(each, model.weight_of) for each in features])
    from_vectors = target_vectors(text, uses) @ model.vector_weights
    from_vectors[:, SIGN] *= [each.turns[-1] for each in features]
    scores = judgements(svm + from_vectors, encoder_scores(text, uses))
    log_odds = np.einsum("dus,ds->ud", scores, model.calibration)
    return (1 + np.tanh(log_odds / 2)) / 2


def _score(features: Features, weight_of: dict[str, complex]) -> tuple[float, float]:
    sign = sided = 0.0
    for group, turn in zip(features[:3], features.turns, strict=True):
        total = sum([weight_of[name] * value for name, value in group.items() if name in weight_of])
        sign += turn * total.real
        sided += total.imag
    return sign, sided


def decide(positive: float, sided: float) -> tuple[int, float]:
    """The sign, 0 for neutral, and the probability that it is right."""
    if sided < 0.5:
        return 0, 1 - sided
    return (1, sided * positive) if positive >= 0.5 else (-1, sided * (1 - positive))
