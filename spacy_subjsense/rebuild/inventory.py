"""Builds the sense inventory from WordNet."""

import gzip
from collections import defaultdict

import numpy as np

from ..corpora.wordnet import all_synsets, synset_id
from ..inventory import POS_OF_KEY, Inventory
from .workspace import Workspace


def rebuild(space: Workspace) -> None:
    ids = [synset_id(synset) for synset in all_synsets()]
    row_of = {sense: row for row, sense in enumerate(ids)}
    entries: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    with gzip.open(space.data / "wordnet-index.sense.gz", "rt") as lines:
        for key, offset, number, count in map(str.split, lines):
            lemma, code = key.split("%")
            pos = POS_OF_KEY[code[0]]
            entries[f"{lemma} {pos}"][int(number)] = row_of[f"{offset}-{pos}"], int(count)
    senses = [senses[number] for senses in entries.values() for number in sorted(senses)]
    rows, counts = np.array(senses, np.int32).T
    space.bundle(
        Inventory(
            ids=ids,
            synonyms=[" ".join(synset.lemma_names()) for synset in all_synsets()],
            entries=list(entries),
            entry_bounds=np.cumsum([0, *map(len, entries.values())], dtype=np.int32),
            entry_senses=rows,
            entry_counts=counts,
        )
    )
