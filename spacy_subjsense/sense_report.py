"""A word's senses with what explains their labels: what `subjsense senses` shows."""

from dataclasses import asdict
from typing import Any

from .errors import InputError, SetupError
from .senses.graph import sense_graph
from .senses.lookup import Folder, Sense, example_of, get_sense, get_senses


def describe_senses(
    word: str, pos: str | None = None, *, models: Folder = None
) -> list[dict[str, Any]]:
    """One dict for each sense of a word, or for the one sense that an id names.

    `definition` is None without NLTK's WordNet. `neighbours` has the strongest relations first.
    """
    is_id = word[:8].isdigit() and word[8:9] == "-"
    senses = [get_sense(word, models=models)] if is_id else get_senses(word, pos, models=models)
    if not senses:
        part = " in that part of speech" if pos else ""
        raise InputError(f"WordNet 3.0 has no {word[:80]!r}{part}. Check the spelling.")
    definitions = _definitions(senses)
    return [
        {**asdict(sense), "definition": definition, "example": example_of(sense.id)}
        | _neighbourhood(sense, models)
        for sense, definition in zip(senses, definitions, strict=True)
    ]


def _definitions(senses: list[Sense]) -> list[str | None]:
    try:
        return [sense.synset().definition() for sense in senses]
    except SetupError:
        return [None] * len(senses)


def _neighbourhood(sense: Sense, models: Folder) -> dict[str, Any]:
    graph = sense_graph(sense.id, models=models)
    neighbours = [
        {
            "id": other,
            "lemmas": graph.nodes[other]["lemmas"],
            "label": graph.nodes[other]["label"],
            "relation": _relation(edge["relation"], is_named_end=edge["to"] == other),
            "weight": round(edge["weight"], 3),
        }
        for other, edge in graph[sense.id].items()
    ]
    return {
        "before_cut": graph.nodes[sense.id]["before_cut"],
        "seed": graph.nodes[sense.id]["seed"],
        "neighbours": sorted(neighbours, key=lambda neighbour: -neighbour["weight"]),
    }


def _relation(name: str, *, is_named_end: bool) -> str:
    """The relation as seen from our sense: the other end of a hypernym edge is a hyponym."""
    return name if is_named_end else name.replace("hypernym", "hyponym")
