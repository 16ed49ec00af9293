"""Finds WordNet's multiword expressions, and tells them from literal sequences of words."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..batch import Batch
from ..inventory import Inventory
from .lexicon import REMEMBERED

PARTICLES = frozenset(
    "apart around aside away back down forward in off on out over through together up".split()  # noqa: SIM905
)
LONGEST_OBJECT = 4
"""The most words that may stand between a verb and its particle."""

_OBJECT_PARTS = frozenset({"PRON", "DET", "NOUN", "PROPN", "ADJ", "NUM"})
_STAND_INS = {
    "one's": ("my", "your", "his", "her", "its", "our", "their"),
    "oneself": (
        "myself", "yourself", "himself", "herself", "itself", "ourselves", "themselves", "oneself",
    ),
}  # fmt: skip
_PARTS = re.compile(r"one's|'s\b|(?:(?!'s\b)[^_-])+")

Continuations = dict[str, list[tuple[int, str, list[str]]]]
"""By second word: each expression's entry, its part of speech and its words after the first."""


class Match(NamedTuple):
    """Words that could be an expression."""

    words: tuple[int, ...]
    entry: int

    @property
    def gap(self) -> int:
        return self.words[-1] - self.words[0] + 1 - len(self.words)


class Expressions:
    def __init__(self, inventory: Inventory, weights: Mapping[str, float]) -> None:
        self._inventory = inventory
        self._weights = weights
        self._sorted = sorted(inventory.entries)
        # Indexed a first word at a time, so that loading costs nothing.
        self._continuations = lru_cache(REMEMBERED)(self._index)

    def find(self, batch: Batch) -> list[Match]:
        """The likely matches, none overlapping: the longest win, then the likeliest."""
        weight = self._weights.get
        likely = []
        for match in self.matches(batch):
            logit = sum([weight(feature, 0.0) for feature in self.features(batch, match)])
            if logit > 0:
                likely.append((-len(match.words), -logit, match))
        taken: set[int] = set()
        found = []
        for _, _, match in sorted(likely):
            if taken.isdisjoint(match.words):
                taken.update(match.words)
                found.append(match)
        return found

    def features(self, batch: Batch, match: Match) -> list[str]:
        entry = self._inventory.entries[match.entry]
        first, last = match.words[0], match.words[-1]
        pos, tags = entry[-1], batch.tags
        shape = "gap" if match.gap else "hyphen" if batch.lowers[first + 1] == "-" else "plain"
        ends = last + 1 == len(batch) or batch.sentence_of[last + 1] != batch.sentence_of[last]
        following = "" if ends or batch.pos[last + 1] == "PUNCT" else batch.pos[last + 1]
        return [
            entry,
            f"{entry} {shape} {tags[last][:2]}",
            f"{pos} {shape}",
            f"{pos} {shape} {tags[first][:2]} {tags[last][:2]}",
            f"{pos} first {tags[first][:2]}",
            f"{pos} last {tags[last][:3]} {shape}",
            f"{pos} before {following} {tags[last][:2]}",
            f"{pos} size {min(len(match.words), 4)}",
        ]

    def matches(self, batch: Batch) -> Iterator[Match]:
        lowers, lemmas = batch.lowers, batch.lemmas
        indexes = list(map(self._continuations, lowers, lemmas))
        pairs = zip(range(len(batch)), indexes, lowers[1:], lemmas[1:], strict=False)
        for first in [n for n, index, a, b in pairs if a in index or b in index or a == "-"]:
            yield from self._adjacent(batch, first, indexes[first])
        for particle in [word for word, lower in enumerate(lowers) if lower in PARTICLES]:
            yield from self._separated(batch, particle)

    def _adjacent(self, batch: Batch, first: int, index: Continuations) -> Iterator[Match]:
        lowers, lemmas = batch.lowers, batch.lemmas
        stop = batch.sentences[batch.sentence_of[first]].stop
        second = _next_word(batch, first, stop)
        if second >= stop:
            return
        options = index.get(lowers[second], [])
        if lemmas[second] != lowers[second]:
            options = options + index.get(lemmas[second], [])
        for entry, pos, parts in options:
            word = first
            for part in parts:
                word = _next_word(batch, word, stop)
                if word >= stop or not (
                    part == lowers[word]
                    or (part == lemmas[word] and pos in "nv" and part is parts[-1])
                    or lowers[word] in _STAND_INS.get(part, ())
                ):
                    break
            else:
                yield Match(tuple(range(first, word + 1)), entry)
        if second > first + 1 and lowers[first].isalpha():
            # WordNet closes up many words that writers hyphenate: "co-operate", "non-profit".
            for pos in "nvar":
                for ending in dict.fromkeys((lowers[second], lemmas[second])):
                    closed = self._inventory.entry_of.get(f"{lowers[first]}{ending} {pos}")
                    if closed is not None:
                        yield Match((first, first + 1, second), closed)

    def _separated(self, batch: Batch, particle: int) -> Iterator[Match]:
        """A verb, a short object and this particle, as in "gave it up"."""
        if batch.tags[particle] not in ("RP", "RB"):
            return
        start = batch.sentences[batch.sentence_of[particle]].start
        earliest, verb = max(start, particle - 1 - LONGEST_OBJECT), particle - 1
        while verb > earliest and batch.pos[verb] in _OBJECT_PARTS:
            verb -= 1
        if start <= verb < particle - 1 and batch.pos[verb] == "VERB":
            name = f"{batch.lemmas[verb]}_{batch.lowers[particle]} v"
            if name in self._inventory.entry_of:
                yield Match((verb, particle), self._inventory.entry_of[name])

    def _index(self, word: str, lemma: str) -> Continuations:
        index: Continuations = {}
        for name in self._beginning_with(word):
            self._add(index, name)
        if lemma and lemma != word:
            # Only verbs and a few nouns ("attorneys general") inflect their first word.
            for name in self._beginning_with(lemma):
                if name[-1] == "v" or (name[-1] == "n" and word.endswith("s")):
                    self._add(index, name)
        return index or _NOTHING

    def _beginning_with(self, word: str) -> Iterator[str]:
        for joint in ("'s", "-", "_"):
            start = bisect_left(self._sorted, word + joint)
            yield from self._sorted[start : bisect_left(self._sorted, f"{word}{joint}~", start)]

    def _add(self, index: Continuations, name: str) -> None:
        rest = _PARTS.findall(name[:-2])[1:]
        for second in _STAND_INS.get(rest[0], rest[:1]) if rest else ():
            index.setdefault(second, []).append((self._inventory.entry_of[name], name[-1], rest))


_NOTHING: Continuations = {}


def _next_word(batch: Batch, word: int, stop: int) -> int:
    """The word after this one, past a hyphen that joins the two. A dash joins nothing."""
    if word + 2 < stop and batch.lowers[word + 1] == "-":
        return word + 2 if batch.char_starts[word + 2] == batch.char_ends[word] + 1 else word + 1
    return word + 1
