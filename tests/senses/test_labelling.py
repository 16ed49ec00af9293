import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.inventory import Inventory
from spacy_subjsense.senses.labelling import cut_edges, label_senses
from spacy_subjsense.senses.table import BOTH, NO_SEED, OBJECTIVE, SUBJECTIVE, SenseTable


def label(scores, seeds, relations):
    return label_senses(np.array(scores), np.array(seeds), np.full(len(seeds), 2), relations)


@pytest.mark.parametrize(
    ("seed", "expected"), [(SUBJECTIVE, SUBJECTIVE), (OBJECTIVE, OBJECTIVE), (BOTH, BOTH)]
)
def test_a_seed_decides_its_undecided_neighbour(make_relations, seed, expected):
    table = label([0.5, 0.5], [seed, NO_SEED], make_relations((0, 1, "antonym")))
    assert table.labels.tolist() == [seed, expected]


def test_a_confident_sense_resists_its_neighbour(make_relations):
    table = label([0.5, 0.99], [OBJECTIVE, NO_SEED], make_relations((0, 1, "antonym")))
    assert table.labels[1] == SUBJECTIVE
    assert table.subjectivity[1] < table.before_cut[1]


def test_a_hub_has_lighter_edges(make_relations):
    spokes = [(row, 0, "hypernym") for row in range(1, 5)]
    edges = cut_edges(make_relations(*spokes, (5, 6, "hypernym")))
    assert edges.weights.tolist() == [0.5, 0.5, 0.5, 0.5, 1.0]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(
    st.lists(st.tuples(st.floats(0, 1), st.integers(NO_SEED, BOTH)), min_size=2, max_size=10),
    st.floats(0, 50),
)
def test_seeds_always_win_and_only_objective_senses_lack_a_polarity(make_relations, senses, weight):
    scores, seeds = map(np.array, zip(*senses, strict=True))
    star = make_relations(*((row, 0, "hypernym") for row in range(1, len(seeds))), weight=weight)
    table = label(scores, seeds, star)
    assert (table.labels == seeds)[seeds != NO_SEED].all()
    assert ((table.polarities == 0) == (table.labels == OBJECTIVE)).all()


def test_the_bundled_table_is_whole_and_consistent():
    table = SenseTable.bundled()
    assert len(table.labels) == len(Inventory.bundled().ids) == 117_659
    assert ((table.polarities == 0) == (table.labels == OBJECTIVE)).all()
    assert (table.subjectivity[table.labels == SUBJECTIVE] > 0.5).all()
    assert (table.subjectivity[table.labels == OBJECTIVE] < 0.5).all()
    assert (table.labels == table.seeds)[table.seeds != NO_SEED].all()
