"""A sense's neighbourhood as a NetworkX graph, which shows why the sense got its label."""

import io
from pathlib import Path

import networkx as nx
import numpy as np

from ..errors import InputError
from ..inventory import Inventory
from ..storage import write_whole
from .labelling import cut_edges
from .lookup import Folder, sense_at, sense_row, table_of
from .relations import RELATIONS, Relations
from .table import LABELS, NO_SEED, SenseTable


def sense_graph(sense_id: str, *, depth: int = 1, models: Folder = None) -> nx.Graph:
    """The senses within `depth` relations of one, by id, and all the edges between them.

    A node has `lemmas`, `label`, `subjectivity`, `polarity`, `before_cut`, `seed` (the label that
    it was given, or None) and `distance`. An edge has `relation`, `weight` and `to`, the end that
    the relation names: the hypernym, for example. The graph has `sense`, the id at its centre.
    """
    if not isinstance(depth, int) or depth < 0:
        raise InputError(f"The depth must be a whole number, 0 or more, not {depth!r}.")
    centre, table = sense_row(sense_id), table_of(models)
    ids, relations = Inventory.bundled().ids, Relations.bundled()
    edges = cut_edges(relations)
    distances = _distances(centre, edges.ends, depth)
    graph = nx.Graph(sense=ids[centre])
    for row, distance in distances.items():
        graph.add_node(ids[row], **_attributes(row, table), distance=distance)
    for edge in np.flatnonzero(np.isin(edges.ends, list(distances)).all(axis=1)):
        head, tail = (ids[row] for row in edges.ends[edge])
        relation = RELATIONS[relations.kinds[edge]]
        graph.add_edge(head, tail, relation=relation, weight=float(edges.weights[edge]), to=tail)
    return graph


def write_graphml(graph: nx.Graph, path: str | Path) -> None:
    """Save a sense graph for Gephi, Cytoscape or yEd.

    GraphML has neither lists nor None, so lemmas are joined by commas and None is left out.
    """
    plain = graph.copy()
    for _, attributes in plain.nodes(data=True):
        for name, value in list(attributes.items()):
            if value is None:
                del attributes[name]
            elif isinstance(value, tuple):
                attributes[name] = ", ".join(value)
    file = io.BytesIO()
    nx.write_graphml(plain, file)
    write_whole(Path(path).expanduser(), file.getvalue())


def _distances(centre: int, ends: np.ndarray, depth: int) -> dict[int, int]:
    distances, level = {centre: 0}, [centre]
    for distance in range(1, depth + 1):
        touched = np.unique(ends[np.isin(ends, level).any(axis=1)]).tolist()
        level = [row for row in touched if row not in distances]
        if not level:
            break
        distances |= dict.fromkeys(level, distance)
    return distances


def _attributes(row: int, table: SenseTable) -> dict[str, object]:
    sense, seed = sense_at(row, table), table.seeds[row]
    return {
        "lemmas": sense.lemmas,
        "label": sense.label,
        "subjectivity": sense.subjectivity,
        "polarity": sense.polarity,
        "before_cut": round(float(table.before_cut[row]), 3),
        "seed": None if seed == NO_SEED else LABELS[seed],
    }
