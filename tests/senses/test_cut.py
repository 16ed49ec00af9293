import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.senses.cut import Edges, minimum_cut

NO_EDGES = Edges(np.zeros((0, 2), int), np.zeros(0))
hundredths = st.integers(0, 200)


def cost(sides, to_subjective, to_objective, edges):
    severed = sides[edges.ends[:, 0]] != sides[edges.ends[:, 1]]
    return np.where(sides, to_objective, to_subjective).sum() + edges.weights[severed].sum()


def test_figure_1_of_su_and_markert():
    # Religious, scrupulous and flicker.
    to_subjective = np.array([0.24, 0.83, 0.16])
    similar_to = Edges(np.array([[0, 1]]), np.array([0.81]))
    alone = minimum_cut(to_subjective, 1 - to_subjective, NO_EDGES)
    sides = minimum_cut(to_subjective, 1 - to_subjective, similar_to)
    assert alone.tolist() == [False, True, False]
    assert sides.tolist() == [True, True, False]
    assert cost(sides[:2], to_subjective[:2], 1 - to_subjective[:2], similar_to) == pytest.approx(
        0.93
    )


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data(), st.integers(2, 12))
def test_the_cut_costs_what_the_cut_of_networkx_does(data, size):
    column = st.lists(hundredths, min_size=size, max_size=size)
    to_subjective, to_objective = np.array(data.draw(column)), np.array(data.draw(column))
    pairs = st.sampled_from([(u, v) for u in range(size) for v in range(u)])
    links = data.draw(st.dictionaries(pairs, hundredths, min_size=1))
    edges = Edges(np.array(list(links)), np.array(list(links.values())) / 100)
    graph = nx.Graph([(u, v, {"capacity": weight}) for (u, v), weight in links.items()])
    for vertex in range(size):
        graph.add_edge("s", vertex, capacity=to_subjective[vertex])
        graph.add_edge("t", vertex, capacity=to_objective[vertex])
    weights = to_subjective / 100, to_objective / 100, edges
    expected = nx.minimum_cut_value(graph, "s", "t") / 100
    assert cost(minimum_cut(*weights), *weights) == pytest.approx(expected)


def test_a_tie_is_objective():
    assert not minimum_cut(np.array([0.5]), np.array([0.5]), NO_EDGES).any()


def test_edges_among_some_vertices_are_renumbered():
    edges = Edges(np.array([[1, 4], [4, 7], [7, 9]]), np.array([0.1, 0.2, 0.3]))
    inside = edges.among(np.array([4, 7, 8]))
    assert (inside.ends.tolist(), inside.weights.tolist()) == ([[0, 1]], [0.2])
