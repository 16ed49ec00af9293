"""From each sense's own score and the seeds to the table: the cut over all of WordNet."""

import numpy as np
from scipy.special import expit, logit

from .cut import Edges, minimum_cut
from .relations import Relations
from .table import BOTH, NO_SEED, OBJECTIVE, SUBJECTIVE, SenseTable

TOO_CLOSE = (0.4, 0.6)
"""Scores in this range get the label `both`."""
SEED_CERTAINTY = 0.97
"""How often two separate labellings of the same senses agreed."""
PRECISION = 3
"""Decimal places of a stored score."""


def label_senses(
    before_cut: np.ndarray, seeds: np.ndarray, leanings: np.ndarray, relations: Relations
) -> SenseTable:
    """The arguments are the table's fields of the same names."""
    scores = _stored(scores_after_cut(before_cut, seeds, cut_edges(relations)))
    labels = labels_of(scores)
    polarities = np.where(labels == OBJECTIVE, 0, leanings).astype(np.uint8)
    return SenseTable(labels, scores, polarities, _stored(before_cut), seeds, leanings)


def cut_edges(relations: Relations) -> Edges:
    """The relations' edges, lighter where a sense has many.

    "Person" has 400 hyponyms, and says less about any of them than an only antonym does.
    """
    edges = relations.edges()
    degrees = np.bincount(edges.ends.ravel())
    return Edges(edges.ends, edges.weights / np.sqrt(degrees[edges.ends].prod(axis=1)))


def scores_after_cut(before_cut: np.ndarray, seeds: np.ndarray, edges: Edges) -> np.ndarray:
    """Each sense's probability, given the sides on which the cut leaves its neighbours.

    The classification edges weigh log probabilities. The cut is then the likeliest labelling,
    and what it would cost to move one sense across is that sense's log odds.
    """
    # A sense that is both pulls its neighbours neither way.
    edges = Edges(edges.ends, edges.weights * (seeds[edges.ends] != BOTH).all(axis=1))
    neighbours = edges.matrix(len(seeds))
    own = logit(_stored(before_cut).astype(float))
    # Heavier than all of a seed's other edges, so that no cut can reverse it.
    anchor = neighbours.sum(axis=1) + 1
    pull = np.select([seeds == SUBJECTIVE, seeds == OBJECTIVE], [anchor, -anchor], own)
    sides = minimum_cut(pull.clip(min=0), (-pull).clip(min=0), edges)
    scores = expit(own + neighbours @ np.where(sides, 1.0, -1.0))
    return np.select(
        [seeds == NO_SEED, seeds == SUBJECTIVE, seeds == OBJECTIVE],
        [scores, scores.clip(min=SEED_CERTAINTY), scores.clip(max=1 - SEED_CERTAINTY)],
        0.5,
    )


def labels_of(scores: np.ndarray) -> np.ndarray:
    low, high = TOO_CLOSE
    return np.select([scores < low, scores > high], [OBJECTIVE, SUBJECTIVE], BOTH).astype(np.uint8)


def _stored(scores: np.ndarray) -> np.ndarray:
    """Rounded, which keeps the file small, and never 0 or 1, whose log odds are infinite."""
    least = 10.0**-PRECISION
    return scores.astype(float).round(PRECISION).clip(least, 1 - least).astype(np.float32)
