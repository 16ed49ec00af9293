"""Fits the improved system's two linear SVMs, and the calibration on top of them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.svm import LinearSVC

from .classifier import SIDED, SIGN, judgements
from .extraction import Collocations
from .features import COLLOCATE, LONGEST_PHRASE, PHRASE, Features
from .model import PolarityModel

COST = 0.05
FOLDS = 5
FEWEST_EXAMPLES = 2


@dataclass(frozen=True)
class Examples:
    """Labelled uses, one item or row each."""

    features: list[Features]
    vectors: np.ndarray
    encoder: np.ndarray
    signs: np.ndarray
    groups: np.ndarray
    """Uses of one sentence share a number, and so a fold."""
    shows_sidedness: np.ndarray
    """False for a source that marks only opinions, and so says nothing of how common they are."""
    calibrates: np.ndarray
    """False where the encoder has learned from the use, and is too sure of it."""


def collocation_features(collocations: Collocations, lemmas: dict[str, str]) -> set[str]:
    """The names of the features that stand for extracted collocations."""
    names = {f"{COLLOCATE} {lemmas.get(head, head)} {word}" for head, word in collocations.bigrams}
    return names | {
        f"{PHRASE} {' '.join(ngram[start : start + size])}"
        for ngram in collocations.ngrams
        for size in range(3, LONGEST_PHRASE + 1)
        for start in range(len(ngram) - size + 1)
    }


def is_collocation(name: str) -> bool:
    return name.startswith((f"{COLLOCATE} ", f"{PHRASE} "))


def choose_features(examples: Examples, collocations: Collection[str]) -> list[str]:
    counts = Counter(name for each in examples.features for group in each[:3] for name in group)
    return sorted(
        name
        for name, count in counts.items()
        if (name in collocations if is_collocation(name) else count >= FEWEST_EXAMPLES)
    )


def train(model: PolarityModel, examples: Examples, names: Sequence[str]) -> PolarityModel:
    """The model with weights for the features that `names` lists."""
    weights, scores = fit_svms(examples, names)
    inputs = judgements(scores, examples.encoder)
    calibration = [
        LogisticRegression(fit_intercept=False).fit(inputs[decision, rows], answers[rows]).coef_[0]
        for decision, (answers, usable) in enumerate(questions(examples))
        for rows in [usable & examples.calibrates]
    ]
    return replace(
        model,
        features=list(names),
        weights=weights[: len(names)].round(4),
        vector_weights=weights[len(names) :],
        calibration=np.array(calibration, np.float32),
    )


def questions(examples: Examples) -> list[tuple[np.ndarray, np.ndarray]]:
    """For the sign and for sidedness: the answers, and the examples that count."""
    sided = examples.signs != 0
    return [(examples.signs > 0, sided), (sided, examples.shows_sidedness)]


def fit_svms(examples: Examples, names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The weights, and each example's scores from SVMs that have not seen it."""
    matrices = _matrices(examples, names)
    weights = np.zeros((matrices[SIGN].shape[1], 2), np.float32)
    scores = np.zeros((len(examples.signs), 2))
    folds = list(GroupKFold(FOLDS).split(scores, groups=examples.groups))
    for decision, (answers, usable) in enumerate(questions(examples)):
        matrix = matrices[decision]
        weights[:, decision] = _fit(matrix[usable], answers[usable])
        for seen, unseen in folds:
            rows = seen[usable[seen]]
            scores[unseen, decision] = matrix[unseen] @ _fit(matrix[rows], answers[rows])
    return weights, scores


def _fit(matrix: sparse.csr_matrix, answers: np.ndarray) -> np.ndarray:
    return (
        LinearSVC(C=COST, fit_intercept=False, dual=True, random_state=0)
        .fit(matrix, answers)
        .coef_[0]
    )


def _matrices(examples: Examples, names: Sequence[str]) -> dict[int, sparse.csr_matrix]:
    column_of = {name: column for column, name in enumerate(names)}
    cells = [
        (row, column_of[name], value, turn)
        for row, features in enumerate(examples.features)
        for group, turn in zip(features[:3], features.turns, strict=True)
        for name, value in group.items()
        if name in column_of
    ]
    rows, columns, values, turns = np.array(cells).T
    places, shape = (
        (rows.astype(np.int32), columns.astype(np.int32)),
        (len(examples.signs), len(names)),
    )
    directions = np.array([[features.turns[-1]] for features in examples.features])
    parts = {
        SIGN: (values * turns, examples.vectors * directions),
        SIDED: (values, examples.vectors),
    }
    return {
        decision: sparse.hstack(
            [sparse.csr_matrix((data, places), shape), sparse.csr_matrix(vectors)], "csr"
        )
        for decision, (data, vectors) in parts.items()
    }
