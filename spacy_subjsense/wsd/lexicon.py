"""Finds a single word's entry in WordNet, also when its lemma or its tag is wrong."""

import string
from collections.abc import Mapping
from functools import lru_cache

from ..batch import Batch
from ..inventory import PARTS_OF_SPEECH, Inventory
from ..morphy import base_forms

NO_ENTRY, PROPER_NOUN = -1, -2
REMEMBERED = 50_000

RELATED = {"NOUN": "nav", "VERB": "van", "ADJ": "anvr", "ADV": "ra"}
"""Where to look for a word: under its own part of speech, then under those it is mistaken for."""
_NOT_LETTERS = string.digits + string.punctuation
_AUXILIARY_OF = {"VBN": "have", "VBG": "be"}
_FUNCTION_TAGS = frozenset({"WRB", "EX", "MD", "WDT", "WP", "PRP", "PRP$"})


def reading_tags(batch: Batch) -> list[str]:
    """The tags, with the participles in "has closed" and "is testing" marked as plain verbs.

    Elsewhere such a word may usually be an adjective or a noun.
    """
    tags = batch.tags.copy()
    for word in [n for n, tag in enumerate(tags) if tag in _AUXILIARY_OF]:
        start = batch.sentences[batch.sentence_of[word]].start
        if _AUXILIARY_OF[tags[word]] in batch.lemmas[max(start, word - 2) : word]:
            tags[word] = "VB"
    return tags


class Lexicon:
    def __init__(self, inventory: Inventory, readings: Mapping[str, str]) -> None:
        self._inventory = inventory
        self._entry_of = inventory.entry_of
        self._readings = readings
        self.entry = lru_cache(REMEMBERED)(self._entry)
        self.commonest = lru_cache(REMEMBERED)(self._commonest)

    def _entry(self, word: str, lemma: str, pos: str, tag: str) -> int:
        """The entry of a lower-case word; `PROPER_NOUN` where only its neighbours can tell."""
        if pos == "PROPN":
            return PROPER_NOUN
        # WordNet lists every letter and many numerals, which in running text are seldom meant.
        if pos not in RELATED or tag in _FUNCTION_TAGS or len(word.strip(_NOT_LETTERS)) < 2:
            return NO_ENTRY
        if reading := self._readings.get(f"{word} {tag}"):
            return self._entry_of[reading]
        if (entry := self.spelt(lemma, RELATED[pos][0])) != NO_ENTRY:
            return entry
        found = (self.inflected(word, part) for part in RELATED[pos])
        return next((entry for entry in found if entry != NO_ENTRY), NO_ENTRY)

    def _commonest(self, word: str) -> int:
        """The most used entry under any part of speech, for a word whose tag says nothing."""
        bounds, counts = self._inventory.entry_bounds, self._inventory.entry_counts
        found = (self.inflected(word, pos) for pos in PARTS_OF_SPEECH)
        return max(
            (entry for entry in found if entry != NO_ENTRY),
            key=lambda entry: counts[bounds[entry] : bounds[entry + 1]].sum(),
            default=NO_ENTRY,
        )

    def inflected(self, word: str, pos: str) -> int:
        found = (self.spelt(form, pos) for form in base_forms(word, pos))
        return next((entry for entry in found if entry != NO_ENTRY), NO_ENTRY)

    def spelt(self, lemma: str, pos: str) -> int:
        """The entry of a lemma, whether WordNet writes it open, hyphenated or closed."""
        if lemma.isalpha():
            return self._entry_of.get(f"{lemma} {pos}", NO_ENTRY)
        parts = lemma.replace("-", " ").split()
        for form in ("_".join(lemma.split()), "_".join(parts), "-".join(parts), "".join(parts)):
            if f"{form} {pos}" in self._entry_of:
                return self._entry_of[f"{form} {pos}"]
        return NO_ENTRY
