"""Su and Markert's (2009) method as published: an SVM on three kinds of feature, then the cut."""

from collections.abc import Container
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from .cut import Edges, minimum_cut
from .glossary import Glossary
from .relations import INVERSES, PAPER_RELATIONS, Relations

TEN_RELATIONS = (*PAPER_RELATIONS, *INVERSES.values())
OWN_CLASS_WEIGHT, OTHER_CLASS_WEIGHT = 5.0, 0.01
"""A labelled vertex's edges to the two classification vertices (section 3.3)."""
SUBJ_SET = (
    "00023100-n",  # psychological feature, the one that the paper names
    "00026192-n",  # feeling
    "04616059-n",  # trait
    "04723816-n",  # quality
    "01771535-v",  # feel, experience
    "00670261-v",  # evaluate, pass judgment
    "01825237-v",  # desire, want
)
"""Seven senses near the root whose hyponyms tend to be subjective (section 4.3)."""


@dataclass(frozen=True, eq=False)
class Labelled:
    """The training data: senses by their rows, and whether each is subjective."""

    rows: np.ndarray
    subjective: np.ndarray


class Features:
    """The lexical (L), relation (R) and monosemous (M) features of the graph's vertices.

    `vertices` are sorted rows. `extra` may add a column for each of them, as the kind X.
    """

    def __init__(
        self,
        glossary: Glossary,
        subjective_list: Container[str],
        vertices: np.ndarray,
        extra: np.ndarray | None = None,
    ) -> None:
        self.vertices = vertices
        self._size = len(glossary)
        self._links = [glossary.relations.links(r, self._size)[vertices] for r in TEN_RELATIONS]
        roots = {glossary.row_of.get(sense) for sense in SUBJ_SET}
        self._below_subj_set = [not roots.isdisjoint(glossary.ancestors[row]) for row in vertices]
        monosemous = [glossary.monosemous(row) for row in vertices]
        self._fixed = {
            "L": CountVectorizer(analyzer=glossary.gloss, binary=True).fit_transform(vertices),
            "M": [[bool(ws), any(w in subjective_list for w in ws)] for ws in monosemous],
            "X": extra,
        }

    def matrix(self, kinds: str, labelled: Labelled) -> sparse.csr_array:
        """One row a vertex, for kinds such as "LRM"."""
        blocks = [self._relation(labelled) if kind == "R" else self._fixed[kind] for kind in kinds]
        return sparse.hstack([sparse.csr_array(b, dtype=float) for b in blocks], format="csr")

    def _relation(self, labelled: Labelled) -> np.ndarray:
        classes = np.zeros((self._size, 2))
        classes[labelled.rows, labelled.subjective.astype(int)] = 1
        return np.column_stack([*(links @ classes for links in self._links), self._below_subj_set])


def svm_probabilities(features: Features, kinds: str, labelled: Labelled) -> np.ndarray:
    """Each vertex's probability of being subjective: a linear SVM with Platt's scaling."""
    matrix = features.matrix(kinds, labelled)
    svm = LinearSVC(loss="hinge", max_iter=20_000, tol=1e-2, random_state=0)
    model = CalibratedClassifierCV(svm, method="sigmoid", cv=5, ensemble=False)
    model.fit(matrix[np.searchsorted(features.vertices, labelled.rows)], labelled.subjective)
    return model.predict_proba(matrix)[:, 1]


def unlabelled_senses(senses: np.ndarray, relations: Relations) -> np.ndarray:
    """The other senses that a relation joins to one of these."""
    ends = relations.edges().ends
    return np.setdiff1d(ends[np.isin(ends, senses).any(axis=1)], senses)


def semi_supervised_cut(
    vertices: np.ndarray, probabilities: np.ndarray, labelled: Labelled, edges: Edges
) -> np.ndarray:
    """Whether each of the sorted `vertices` is subjective. `edges` may span all of WordNet."""
    to_subjective, to_objective = probabilities.copy(), 1 - probabilities
    known = np.searchsorted(vertices, labelled.rows)
    to_subjective[known] = np.where(labelled.subjective, OWN_CLASS_WEIGHT, OTHER_CLASS_WEIGHT)
    to_objective[known] = np.where(labelled.subjective, OTHER_CLASS_WEIGHT, OWN_CLASS_WEIGHT)
    return minimum_cut(to_subjective, to_objective, edges.among(vertices))
