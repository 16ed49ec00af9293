"""What the sense classifiers read in WordNet: glosses, the hierarchy and the relations."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from spacy.lang.en.stop_words import STOP_WORDS

from ..corpora.wordnet import Synset, all_synsets, synset_id, wordnet
from .relations import RELATIONS, Relations

NOISY_LABEL_WORDS = 2
"""So many words from the subjective list in its gloss make a sense subjective (section 3.3)."""


@dataclass(frozen=True, eq=False)
class Glossary:
    """Each list has one item a synset, in the inventory's order."""

    ids: list[str]
    lemmas: list[list[str]]
    """In lower case."""
    definitions: list[list[str]]
    examples: list[list[str]]
    """Like the definitions, lower-case words in their base forms."""
    categories: list[str]
    """The lexicographer's file, such as "noun.feeling"."""
    ancestors: list[list[int]]
    """The rows of the sense itself and of all its hypernyms."""
    relations: Relations

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def row_of(self) -> dict[str, int]:
        return {sense: row for row, sense in enumerate(self.ids)}

    @cached_property
    def sense_counts(self) -> Counter[str]:
        return Counter(lemma for lemmas in self.lemmas for lemma in lemmas)

    def gloss(self, row: int) -> list[str]:
        """The definition and the examples, less their stop words."""
        words = self.definitions[row] + self.examples[row]
        return [word for word in words if word not in STOP_WORDS]

    def monosemous(self, row: int) -> list[str]:
        return [lemma for lemma in self.lemmas[row] if self.sense_counts[lemma] == 1]

    def noisy_labels(self, subjective_list: Container[str]) -> np.ndarray:
        """Whether each sense is subjective, going by a list of subjective words alone."""
        counts = [sum(word in subjective_list for word in self.gloss(r)) for r in range(len(self))]
        return np.array(counts) >= NOISY_LABEL_WORDS


def read_glossary() -> Glossary:
    synsets = all_synsets()
    row_of = {synset: row for row, synset in enumerate(synsets)}

    @cache
    def base_form(word: str) -> str:
        return word if word in STOP_WORDS else wordnet().morphy(word) or word

    def words(text: str) -> list[str]:
        return [base_form(word) for word in re.findall(r"[a-z]+(?:-[a-z]+)*", text.lower())]

    return Glossary(
        ids=[synset_id(synset) for synset in synsets],
        lemmas=[list(dict.fromkeys(map(str.lower, s.lemma_names()))) for s in synsets],
        definitions=[words(synset.definition()) for synset in synsets],
        examples=[words(" ".join(synset.examples())) for synset in synsets],
        categories=[synset.lexname() for synset in synsets],
        ancestors=[sorted(row_of[above] for above in _with_ancestors(s)) for s in synsets],
        relations=_read_relations(row_of),
    )


def _hypernyms(synset: Synset) -> list[Synset]:
    return synset.hypernyms() + synset.instance_hypernyms()


def _with_ancestors(synset: Synset) -> set[Synset]:
    # Not by recursion: two verbs of WordNet 3.0 are each other's hypernym.
    found, level = set(), {synset}
    while level:
        found |= level
        level = {above for below in level for above in _hypernyms(below)} - found
    return found


def _through_lemmas(synset: Synset, pointer: str) -> list[Synset]:
    return [other.synset() for lemma in synset.lemmas() for other in getattr(lemma, pointer)()]


def _extended_antonyms(synset: Synset) -> list[Synset]:
    """A satellite adjective inherits the antonyms of its head."""
    heads = synset.similar_tos() if synset.pos() == "s" else []
    return [antonym for head in heads for antonym in _through_lemmas(head, "antonyms")]


_RELATED: dict[str, Callable[[Synset], Iterable[Synset]]] = {
    "antonym": lambda s: _through_lemmas(s, "antonyms"),
    "similar-to": lambda s: s.similar_tos(),
    "derived-from": lambda s: _through_lemmas(s, "pertainyms"),
    "hypernym": _hypernyms,
    "attribute": lambda s: s.attributes(),
    "also-see": lambda s: s.also_sees() + _through_lemmas(s, "also_sees"),
    "extended-antonym": _extended_antonyms,
    "domain": lambda s: s.topic_domains() + s.region_domains() + s.usage_domains(),
    "word-family": lambda s: _through_lemmas(s, "derivationally_related_forms"),
}


def _read_relations(row_of: dict[Synset, int]) -> Relations:
    links: dict[frozenset[int], tuple[int, int, int]] = {}
    for kind, relation in enumerate(RELATIONS):
        for synset, head in row_of.items():
            for tail in {row_of[other] for other in _RELATED[relation](synset)} - {head}:
                links.setdefault(frozenset((head, tail)), (head, tail, kind))
    heads, tails, kinds = np.array(sorted(links.values()), np.int32).T
    return Relations(heads, tails, kinds.astype(np.uint8), dict.fromkeys(RELATIONS, 1.0))
