"""The minimum s-t cut, whose source is "subjective" and whose sink is "objective"."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

RESOLUTION = 10_000
"""SciPy's flows are whole numbers, so weights count in ten-thousandths."""


@dataclass(frozen=True, eq=False)
class Edges:
    """Undirected edges between example vertices."""

    ends: np.ndarray
    """One pair of vertices an edge."""
    weights: np.ndarray

    def matrix(self, size: int) -> sparse.csr_array:
        one_way = sparse.coo_array((self.weights, self.ends.T), shape=(size, size))
        return (one_way + one_way.T).tocsr()

    def among(self, vertices: np.ndarray) -> Self:
        """The edges inside these sorted vertices, which are renumbered from 0."""
        inside = np.isin(self.ends, vertices).all(axis=1)
        return type(self)(np.searchsorted(vertices, self.ends[inside]), self.weights[inside])


def minimum_cut(to_subjective: np.ndarray, to_objective: np.ndarray, edges: Edges) -> np.ndarray:
    """Whether each vertex falls on the subjective side. A tie goes to the objective side.

    The first two arguments weigh each vertex's edges to the two classification vertices.
    """
    size = len(to_subjective)
    source, sink = size, size + 1
    # Every cut severs one of a vertex's two classification edges, so only their difference counts.
    pull = to_subjective - to_objective
    vertices = np.arange(size)
    heads = [edges.ends[:, 0], edges.ends[:, 1], np.where(pull > 0, source, vertices)]
    tails = [edges.ends[:, 1], edges.ends[:, 0], np.where(pull > 0, vertices, sink)]
    weights = np.concatenate([edges.weights, edges.weights, np.abs(pull)])
    capacities = sparse.csr_array(
        (
            np.rint(weights * RESOLUTION).astype(np.int32),
            (np.concatenate(heads).astype(np.int32), np.concatenate(tails).astype(np.int32)),
        ),
        shape=(size + 2, size + 2),
    )
    unsaturated = (capacities - maximum_flow(capacities, source, sink).flow) > 0
    reached = np.zeros(size + 2, bool)
    reached[breadth_first_order(unsaturated, source, return_predecessors=False)] = True
    return reached[:size]
