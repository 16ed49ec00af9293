import numpy as np
import pytest

from spacy_subjsense.senses.glossary import Glossary
from spacy_subjsense.senses.relations import RELATIONS, Relations

FAMILY = 30
"""The toy WordNet has so many feelings, and then as many tools."""


@pytest.fixture(scope="session")
def make_relations():
    def make(*links, weight=1.0):
        heads, tails, names = zip(*links, strict=True)
        kinds = [RELATIONS.index(name) for name in names]
        weights = dict.fromkeys(RELATIONS, weight)
        return Relations(np.array(heads), np.array(tails), np.array(kinds), weights)

    return make


@pytest.fixture(scope="session")
def glossary(make_relations):
    """Each family's first sense is the hypernym of the rest. The feelings' has WordNet's id."""
    feelings = [["good", "happy", "mood"], ["bad", "sad", "mood"], ["odd", "vague", "mood"]]
    rows = range(2 * FAMILY)
    roots = [row // FAMILY * FAMILY for row in rows]
    return Glossary(
        ids=[f"{26192 + row:08d}-n" for row in rows],
        lemmas=[[f"word{row}", "shared"] for row in rows],
        definitions=[
            ["a", *(feelings[row % 3] if row < FAMILY else ["metal", "tool"])] for row in rows
        ],
        examples=[[] for _ in rows],
        categories=["noun.feeling" if row < FAMILY else "noun.artifact" for row in rows],
        ancestors=[sorted({row, roots[row]}) for row in rows],
        relations=make_relations(*((row, roots[row], "hypernym") for row in rows if row % FAMILY)),
    )
