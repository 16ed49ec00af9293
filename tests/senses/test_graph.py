import networkx as nx
import pytest
from scipy.special import expit, logit

from spacy_subjsense.errors import InputError
from spacy_subjsense.senses.graph import sense_graph, write_graphml
from spacy_subjsense.senses.lookup import get_sense

ALARM, FEAR = "07519773-n", "07519253-n"


def test_nodes_and_edges_carry_the_reasons():
    graph = sense_graph(ALARM)
    assert graph.graph["sense"] == ALARM
    assert graph.nodes[ALARM]["lemmas"] == get_sense(ALARM).lemmas
    assert graph.nodes[ALARM]["seed"] == "subjective"
    edge = graph.edges[ALARM, FEAR]
    assert (edge["relation"], edge["to"]) == ("hypernym", FEAR)
    assert edge["weight"] > 0


def test_the_graph_accounts_for_each_score():
    graph = sense_graph(FEAR, depth=2)
    nodes = graph.nodes
    inner = [s for s in graph if nodes[s]["distance"] < 2 and nodes[s]["seed"] is None]
    clear = [s for s in inner if all(nodes[other]["label"] != "both" for other in graph[s])]
    assert clear
    for sense in clear:
        signs = {
            other: 1 if nodes[other]["label"] == "subjective" else -1 for other in graph[sense]
        }
        pull = sum(sign * graph[sense][other]["weight"] for other, sign in signs.items())
        expected = expit(logit(nodes[sense]["before_cut"]) + pull)
        assert nodes[sense]["subjectivity"] == pytest.approx(expected, abs=2e-3)


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_depth_bounds_the_distances(depth):
    graph = sense_graph(ALARM, depth=depth)
    distances = nx.single_source_shortest_path_length(graph, ALARM)
    assert dict(graph.nodes(data="distance")) == distances
    assert max(distances.values()) == depth


def test_graphml_keeps_the_graph(tmp_path):
    graph = sense_graph(ALARM, depth=2)
    write_graphml(graph, tmp_path / "graphs" / "alarm.graphml")
    read = nx.read_graphml(tmp_path / "graphs" / "alarm.graphml")
    assert set(read) == set(graph)
    assert read.edges[ALARM, FEAR] == graph.edges[ALARM, FEAR]
    assert read.nodes[ALARM]["lemmas"] == "alarm, dismay, consternation"
    assert graph.nodes[ALARM]["lemmas"][0] == "alarm"


@pytest.mark.parametrize("depth", [-1, 1.5, "2"])
def test_a_bad_depth_is_explained(depth):
    with pytest.raises(InputError, match="whole number"):
        sense_graph(ALARM, depth=depth)
