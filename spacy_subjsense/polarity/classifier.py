"""Decides uses with the learned weights: first whether one takes a side, then which."""

from collections.abc import Sequence
from math import exp
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ..context.encoder import VECTOR_SIZE
from ..context.outputs import POLARITY, SENTIMENT
from ..probability import sigmoid
from .features import Features, extract
from .model import PolarityModel, collocation
from .shifts import COMPLAINTS
from .text import Text, Use

SIGN, SIDED = range(2)
RULE_CONFIDENCE = 0.9
"""The least confidence in a complaint such as "too small"."""
KNOWN_WEIGHT = 0.75
"""The share that a seed, or a collocation from the user's field, has in choosing the side."""
ADAPTED_WEIGHT = 8.0
"""What such a collocation at full strength adds to the log-odds that a use takes a side."""


class Decision(NamedTuple):
    sign: int
    """0 for neutral."""
    confidence: float
    target: str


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
    signs = np.column_stack((svm[:, SIGN], encoder[:, SIGN], encoder[:, -1]))
    sidedness = np.column_stack((svm[:, SIDED], encoder[:, SIDED]))
    bias = np.ones((len(svm), 1))
    # A use that leans far to either side is the likelier to take one at all.
    return np.array(
        [np.hstack((signs, 0 * sidedness, bias)), np.hstack((np.abs(signs), sidedness, bias))]
    )


def probabilities(text: Text, uses: Sequence[Use]) -> np.ndarray:
    """For each use, the probability of "positive" if it takes a side, and that it takes one."""
    model = text.model
    features = [extract(text, use) for use in uses]
    svm = np.array([_score(each, model.weight_of) for each in features])
    from_vectors = target_vectors(text, uses) @ model.vector_weights
    from_vectors[:, SIGN] *= [each.turns[-1] for each in features]
    scores = judgements(svm + from_vectors, encoder_scores(text, uses))
    log_odds = np.einsum("dus,ds->ud", scores, model.calibration)
    return sigmoid(log_odds)


def _score(features: Features, weight_of: dict[str, complex]) -> tuple[float, float]:
    sign = sided = 0.0
    for group, turn in zip(features[:3], features.turns, strict=True):
        total = sum([weight_of[name] * value for name, value in group.items() if name in weight_of])
        sign += turn * total.real
        sided += total.imag
    return sign, sided


def decide(text: Text, uses: Sequence[Use]) -> list[Decision]:
    """Complaints and the user's own collocations come first, then the seeds, then the SVMs."""
    pairs = probabilities(text, uses).tolist() if uses else []
    return [_decide(text.model, use, *pair) for use, pair in zip(uses, pairs, strict=True)]


def _decide(model: PolarityModel, use: Use, positive: float, sided: float) -> Decision:
    name = use.target.names[0] if use.target.names else ""
    if use.shift in COMPLAINTS:
        return Decision(-1, max(sided * (1 - positive), RULE_CONFIDENCE), name)
    side = model.seeds.get(collocation(use.adjective, name), 0)
    if adapted := _adapted(model, use):
        name, side = adapted
        odds = sided * exp(ADAPTED_WEIGHT * abs(side))
        sided = odds / (odds + 1 - sided)
    # A known collocation settles the side, but whether this use takes one depends on its context.
    if side:
        positive = KNOWN_WEIGHT * (side * use.shift.turn > 0) + (1 - KNOWN_WEIGHT) * positive
    outcomes = (0, 1 - sided), (1, sided * positive), (-1, sided * (1 - positive))
    return Decision(*max(outcomes, key=itemgetter(1)), name)


def _adapted(model: PolarityModel, use: Use) -> tuple[str, float] | None:
    for name in use.target.names:
        key = collocation(use.adjective, name)
        if key in model.adapted:
            return name, model.adapted[key]
        if key in model.seeds or name in model.orientations:
            break  # What a field taught about "long time" says nothing of "long burn time".
    return None
