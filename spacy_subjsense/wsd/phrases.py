"""Matches word sequences against WordNet's multiword entries, inflected, hyphenated or split."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from spacy import attrs
from spacy.strings import get_string_id

from ..batch import Batch
from ..inventory import PARTS_OF_SPEECH, Inventory
from .lexicon import REMEMBERED

LONGEST_OBJECT = 4
"""The most words that may stand between a verb and its particle."""

_OBJECT_PARTS = frozenset({"PRON", "DET", "NOUN", "PROPN", "ADJ", "NUM"})
_STAND_INS = {
    **dict.fromkeys(("my", "your", "his", "her", "its", "our", "their"), "one_'s"),
    **dict.fromkeys(("myself", "yourself", "himself", "herself", "itself"), "oneself"),
    **dict.fromkeys(("ourselves", "yourselves", "themselves"), "oneself"),
}
"""How WordNet writes the pronouns in "lost his temper" and "enjoyed themselves"."""
_HYPHEN, _PARTICLE, _ADVERB = (np.uint64(get_string_id(name)) for name in ("-", "RP", "RB"))
_SLOTS = np.uint64(1 << 22)


class Match(NamedTuple):
    """Words that could be an expression."""

    words: tuple[int, ...]
    entry: int

    @property
    def gap(self) -> int:
        return self.words[-1] - self.words[0] + 1 - len(self.words)


def _spellings(inventory: Inventory) -> list[str]:
    """The entries with an underscore wherever spaCy would start a new word."""
    return "\n".join(inventory.entries).replace("-", "_").replace("'s", "_'s").split("\n")


def _slots(firsts: np.ndarray, seconds: np.ndarray) -> np.ndarray:
    return (firsts * np.uint64(31) + seconds) % _SLOTS


def openings(inventory: Inventory) -> np.ndarray:
    """Hashes of every expression's first two words, which rule out most pairs at a glance."""
    pairs = set()
    for first, _, rest in (spelling[:-2].partition("_") for spelling in _spellings(inventory)):
        if rest:
            pairs.add((first, rest.partition("_")[0]))
            pairs.update(
                (first, word) for word, form in _STAND_INS.items() if rest.startswith(form)
            )
    pairs |= {(first, "\u2019s") for first, second in pairs if second == "'s"}
    hashes = np.array([list(map(get_string_id, pair)) for pair in pairs], np.uint64)
    return np.unique(_slots(*hashes.T)).astype(np.int32)


class PhraseFinder:
    def __init__(self, inventory: Inventory, openings: np.ndarray) -> None:
        self._entry_of = inventory.entry_of
        self._spellings = _spellings(inventory)
        self._order = sorted(range(len(self._spellings)), key=self._spellings.__getitem__)
        self._opens = np.zeros(_SLOTS, bool)
        self._opens[openings] = True
        # A trie that is built as it is used, so that loading costs little.
        self._node = lru_cache(REMEMBERED)(self._find_node)

    def matches(self, batch: Batch) -> list[Match]:
        forms = np.array([batch.column(attrs.LOWER), batch.column(attrs.LEMMA)])
        opens = self._opens[_slots(forms[:, None, :-1], forms[:, 1:])].any(axis=(0, 1))
        tags = batch.column(attrs.TAG)
        found: list[Match] = []
        for first in (opens | (forms[0, 1:] == _HYPHEN)).nonzero()[0].tolist():
            found += self._adjacent(batch, first)
        for particle in ((tags == _PARTICLE) | (tags == _ADVERB)).nonzero()[0].tolist():
            if particle and batch.pos[particle - 1] in _OBJECT_PARTS:
                found += self._separated(batch, particle)
        return found

    def _adjacent(self, batch: Batch, first: int) -> Iterator[Match]:
        lowers, lemmas = batch.lowers, batch.lemmas
        stop = batch.sentences[batch.sentence_of[first]].stop
        paths = [(lowers[first], PARTS_OF_SPEECH)]
        if lemmas[first] != lowers[first]:
            # Only verbs and a few nouns ("attorneys general") inflect their first word.
            paths.append((lemmas[first], "nv" if lowers[first].endswith("s") else "v"))
        word = _next_word(batch, first, stop)
        if word == first + 2:
            yield from self._closed(batch, first)
        while paths and word < stop:
            lower, lemma, onward = lowers[word], lemmas[word], []
            for prefix, allowed in paths:
                steps = [(lower, allowed)]
                if lower in _STAND_INS:
                    steps.append((_STAND_INS[lower], allowed))
                elif lemma != lower:
                    steps.append((lemma, allowed.rstrip("ar")))
                for form, parts in steps:
                    entries, continues = self._node(f"{prefix}_{form}")
                    for entry, pos in entries:
                        if pos in parts:
                            yield Match(tuple(range(first, word + 1)), entry)
                    if continues:
                        onward.append((f"{prefix}_{form}", parts))
            paths, word = onward, _next_word(batch, word, stop)

    def _closed(self, batch: Batch, first: int) -> Iterator[Match]:
        """WordNet closes up many words that writers hyphenate: "co-operate", "non-profit"."""
        for ending in dict.fromkeys((batch.lowers[first + 2], batch.lemmas[first + 2])):
            closed = batch.lowers[first] + ending
            for entry, _ in self._node(closed)[0] if closed.isalpha() else ():
                yield Match((first, first + 1, first + 2), entry)

    def _separated(self, batch: Batch, particle: int) -> Iterator[Match]:
        """A verb, a short object and this particle, as in "gave it up"."""
        start = batch.sentences[batch.sentence_of[particle]].start
        earliest, verb = max(start, particle - 1 - LONGEST_OBJECT), particle - 1
        while verb > earliest and batch.pos[verb] in _OBJECT_PARTS:
            verb -= 1
        if verb >= start and batch.pos[verb] == "VERB":
            entry = self._entry_of.get(f"{batch.lemmas[verb]}_{batch.lowers[particle]} v")
            if entry is not None:
                yield Match((verb, particle), entry)

    def _find_node(self, words: str) -> tuple[tuple[tuple[int, str], ...], bool]:
        """The entries spelt so, with their parts of speech, and whether longer ones start so."""
        whole = self._starting(f"{words} ")
        entries = tuple((entry, self._spellings[entry][-1]) for entry in whole)
        return entries, next(self._starting(f"{words}_"), None) is not None

    def _starting(self, prefix: str) -> Iterator[int]:
        place = bisect_left(self._order, prefix, key=self._spellings.__getitem__)
        while place < len(self._order) and self._spellings[self._order[place]].startswith(prefix):
            yield self._order[place]
            place += 1


def _next_word(batch: Batch, word: int, stop: int) -> int:
    """The word after this one, past a hyphen that joins the two. A dash joins nothing."""
    if word + 2 < stop and batch.lowers[word + 1] == "-":
        return word + 2 if batch.char_starts[word + 2] == batch.char_ends[word] + 1 else word + 1
    return word + 1
