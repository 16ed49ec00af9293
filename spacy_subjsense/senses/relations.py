"""The WordNet relations that join senses in the graph, and their weights."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..storage import Part
from .cut import Edges

PAPER_RELATIONS = (
    "antonym",
    "similar-to",
    "derived-from",
    "hypernym",
    "attribute",
    "also-see",
    "extended-antonym",
    "domain",
)
"""Su and Markert's table 1. Its other two are the `INVERSES`, which give the same edges."""
INVERSES = {"hypernym": "hyponym", "domain": "domain-member"}
RELATIONS = (*PAPER_RELATIONS, "word-family")
"""The last is WordNet's link between forms such as "admire" and "admiration"."""


@dataclass(frozen=True, eq=False)
class Relations(Part):
    """Kept apart from the table, because only graphs and new cuts need them."""

    FILE = "sense-relations.npz"

    heads: np.ndarray
    tails: np.ndarray
    """Rows of the inventory. The tail is the hypernym, the domain or the root of the head."""
    kinds: np.ndarray
    """Places in `RELATIONS`. A pair of senses occurs once, with its first relation there."""
    weights: dict[str, float]
    """By relation. One that is left out gives no edges."""

    def of(self, relation: str) -> np.ndarray:
        """The pairs of one relation or of its inverse."""
        forward = {inverse: name for name, inverse in INVERSES.items()}.get(relation, relation)
        chosen = self.kinds == RELATIONS.index(forward)
        pairs = np.column_stack([self.heads[chosen], self.tails[chosen]])
        return pairs if forward == relation else pairs[:, ::-1]

    def links(self, relation: str, size: int) -> sparse.csr_array:
        """A 1 where the relation leads from the row's sense to the column's."""
        pairs = self.of(relation)
        links = sparse.csr_array((np.ones(len(pairs)), pairs.T), shape=(size, size))
        return links if relation in (*INVERSES, *INVERSES.values()) else links + links.T

    def weighted(self, weights: Mapping[str, float]) -> "Relations":
        """Only the relations that are given a weight."""
        kept = np.isin(self.kinds, [RELATIONS.index(relation) for relation in weights])
        return Relations(self.heads[kept], self.tails[kept], self.kinds[kept], dict(weights))

    def edges(self) -> Edges:
        weights = np.array([self.weights.get(relation, 0.0) for relation in RELATIONS])
        return Edges(np.column_stack([self.heads, self.tails]), weights[self.kinds])

    def agreement(self, subjective: np.ndarray, relation: str) -> tuple[int, int]:
        """How many of a relation's pairs have the same label, and how many different ones."""
        first, second = subjective[self.of(relation)].T
        return int((first == second).sum()), int((first != second).sum())

    def weighted_by_agreement(
        self, subjective: np.ndarray, names: Collection[str], scale: float = 1.0
    ) -> "Relations":
        """The paper's method 2 (SL), given its noisy label for every sense."""
        return self.weighted(
            {name: scale * relation_weight(*self.agreement(subjective, name)) for name in names}
        )


def relation_weight(same: int, different: int) -> float:
    """How well a WordNet relation preserves subjectivity (Su and Markert 2009, table 1)."""
    return same / max(same + different, 1)
