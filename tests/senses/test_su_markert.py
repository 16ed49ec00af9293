import numpy as np
import pytest

from spacy_subjsense.inventory import Inventory
from spacy_subjsense.senses.cut import Edges
from spacy_subjsense.senses.relations import relation_weight
from spacy_subjsense.senses.su_markert import (
    SUBJ_SET,
    TEN_RELATIONS,
    Features,
    Labelled,
    semi_supervised_cut,
    svm_probabilities,
    unlabelled_senses,
)

VERTICES = np.arange(60)
LABELLED = Labelled(VERTICES[::2], VERTICES[::2] < 30)


def test_the_weight_of_antonyms_in_table_1():
    assert relation_weight(2808, 309) == pytest.approx(0.90, abs=0.005)


def test_two_listed_words_make_a_gloss_subjective(glossary):
    labels = glossary.noisy_labels({"good", "happy", "bad", "a"})
    assert labels[:3].tolist() == [True, False, False]
    assert glossary.relations.agreement(labels, "hypernym") == (38, 20)
    weighted = glossary.relations.weighted_by_agreement(labels, ["hypernym"])
    assert np.allclose(weighted.edges().weights, 38 / 58)


def test_subj_set_is_seven_senses_of_wordnet():
    assert len(set(SUBJ_SET) & Inventory.bundled().row_of.keys()) == 7


def test_relation_features_count_the_labelled_neighbours(glossary):
    matrix = Features(glossary, set(), VERTICES).matrix("R", LABELLED).toarray()
    up, down = (2 * TEN_RELATIONS.index(name) for name in ("hypernym", "hyponym"))
    assert matrix.shape[1] == 21
    assert matrix[[1, 31], up : up + 2].tolist() == [[0, 1], [1, 0]]
    assert matrix[0, down : down + 2].tolist() == [0, 14]
    assert matrix[[1, 31], -1].tolist() == [1, 0]


def test_only_a_monosemous_listed_word_counts(glossary):
    matrix = Features(glossary, {"word1", "shared"}, VERTICES).matrix("M", LABELLED).toarray()
    assert np.flatnonzero(matrix[:, 1]).tolist() == [1]


def test_the_svm_learns_from_glosses(glossary):
    probabilities = svm_probabilities(Features(glossary, set(), VERTICES), "L", LABELLED)
    assert ((probabilities > 0.5) == (VERTICES < 30)).all()


def test_unlabelled_senses_come_in_through_relations(glossary):
    assert unlabelled_senses(np.array([1, 2, 31]), glossary.relations).tolist() == [0, 30]


def test_an_unlabelled_sense_bridges_a_labelled_and_a_test_sense():
    edges = Edges(np.array([[3, 5], [5, 8]]), np.array([0.9, 0.9]))
    labelled = Labelled(np.array([3]), np.array([True]))
    supervised = semi_supervised_cut(np.array([3, 8]), np.array([0.1, 0.3]), labelled, edges)
    bridged = semi_supervised_cut(np.array([3, 5, 8]), np.array([0.1, 0.5, 0.3]), labelled, edges)
    assert (supervised.tolist(), bridged.tolist()) == ([True, False], [True, True, True])
