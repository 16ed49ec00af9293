"""Su and Markert's 10-fold cross-validation, their baselines and their significance test."""

from collections.abc import Container

import numpy as np
from scipy.stats import binomtest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import StratifiedKFold
from sklearn.naive_bayes import MultinomialNB

from spacy_subjsense.senses.glossary import Glossary
from spacy_subjsense.senses.relations import PAPER_RELATIONS, Relations
from spacy_subjsense.senses.seeds import Seeds
from spacy_subjsense.senses.su_markert import (
    Features,
    Labelled,
    semi_supervised_cut,
    svm_probabilities,
    unlabelled_senses,
)

FOLDS = 10
LONGEST_OVERLAP = 6


class Experiment:
    """Each method answers for every sense, from the folds that do not hold it."""

    def __init__(self, glossary: Glossary, subjective_list: Container[str], senses: Seeds) -> None:
        self.glossary = glossary
        self.rows, self.gold = senses.rows, senses.subjective
        self.noisy_labels = glossary.noisy_labels(subjective_list)
        self.sl = glossary.relations.weighted_by_agreement(self.noisy_labels, PAPER_RELATIONS)
        self.no_sl = glossary.relations.weighted(dict.fromkeys(PAPER_RELATIONS, 1.0))
        self.unlabelled = unlabelled_senses(self.rows, self.sl)
        self.vertices = np.union1d(self.rows, self.unlabelled)
        self._places = np.searchsorted(self.vertices, self.rows)
        splits = StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(self.rows, self.gold)
        # Shuffled once, so that a smaller set of labelled data is part of every larger one.
        random = np.random.default_rng(0)
        self.folds = [(random.permutation(train), test) for train, test in splits]
        self.use(Features(glossary, subjective_list, self.vertices))

    def use(self, features: Features) -> None:
        self.features = features
        self._probabilities: dict[tuple[str, int, int], np.ndarray] = {}

    def svm(self, kinds: str, size: int | None = None) -> np.ndarray:
        answers = np.zeros_like(self.gold)
        for fold, (train, test) in enumerate(self.folds):
            answers[test] = self._svm(kinds, fold, train[:size])[self._places[test]] > 0.5
        return answers

    def cut(
        self,
        kinds: str,
        relations: Relations,
        size: int | None = None,
        unlabelled: np.ndarray | None = None,
    ) -> np.ndarray:
        """`unlabelled` defaults to all that `relations` join to the labelled or test senses."""
        answers, edges = np.zeros_like(self.gold), relations.edges()
        for fold, (train, test) in enumerate(self.folds):
            train = train[:size]
            senses = self.rows[np.concatenate([train, test])]
            drawn_in = unlabelled_senses(senses, relations) if unlabelled is None else unlabelled
            vertices = np.union1d(senses, drawn_in)
            probabilities = self._svm(kinds, fold, train)[np.searchsorted(self.vertices, vertices)]
            sides = semi_supervised_cut(vertices, probabilities, self._labelled(train), edges)
            answers[test] = sides[np.searchsorted(vertices, self.rows[test])]
        return answers

    def majority(self) -> np.ndarray:
        return np.full_like(self.gold, self.gold.mean() > 0.5)

    def naive_bayes(self) -> np.ndarray:
        """Stands for the authors' earlier classifier (S&M), on this paper's features."""
        answers = np.zeros_like(self.gold)
        for train, test in self.folds:
            matrix = self.features.matrix("LRM", self._labelled(train))[self._places]
            matrix = matrix[:, matrix[train].sum(axis=0) > 0]
            answers[test] = (
                MultinomialNB().fit(matrix[train], self.gold[train]).predict(matrix[test])
            )
        return answers

    def lesk(self) -> np.ndarray:
        """The label of the most similar labelled sense."""
        similarity, answers = self._gloss_overlaps(), np.zeros_like(self.gold)
        for train, test in self.folds:
            answers[test] = self.gold[train][similarity[np.ix_(test, train)].argmax(axis=1)]
        return answers

    def _gloss_overlaps(self) -> np.ndarray:
        """Banerjee and Pedersen's Lesk, over the glosses of each sense and its neighbours."""
        links = self.no_sl.edges().matrix(len(self.glossary))

        def phrases(row: int) -> list[str]:
            glosses = map(self.glossary.gloss, [row, *links[[row]].indices])
            return [
                " ".join(words[start : start + length])
                for words in glosses
                for length in range(1, LONGEST_OVERLAP + 1)
                for start in range(len(words) - length + 1)
            ]

        vectorizer = CountVectorizer(analyzer=phrases, binary=True)
        matrix = vectorizer.fit_transform(self.rows)
        # An overlap of n words scores n squared: its words once and its longer phrases twice.
        weights = [1 + (" " in phrase) for phrase in vectorizer.get_feature_names_out()]
        return (matrix.multiply(weights) @ matrix.T).toarray()

    def _labelled(self, train: np.ndarray) -> Labelled:
        return Labelled(self.rows[train], self.gold[train])

    def _svm(self, kinds: str, fold: int, train: np.ndarray) -> np.ndarray:
        key = kinds, fold, len(train)
        if key not in self._probabilities:
            self._probabilities[key] = svm_probabilities(
                self.features, kinds, self._labelled(train)
            )
        return self._probabilities[key]


def mcnemar(gold: np.ndarray, first: np.ndarray, second: np.ndarray) -> float:
    """The exact two-sided p-value for two classifiers' answers."""
    differ = first != second
    wins = int((first == gold)[differ].sum())
    return binomtest(wins, int(differ.sum())).pvalue if differ.any() else 1.0
