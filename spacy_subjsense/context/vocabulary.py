"""Finds each word's row in the word table, also for words that the table lacks."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from spacy import attrs
from spacy.strings import get_string_id

from ..batch import Batch

CASES = 3
"""Lower case, with a capital, all capitals."""

NAME, NUMBER, UNKNOWN = "<name>", "<number>", "<unknown>"
ENDINGS = ("ly", "ing", "ed", "ous", "ive", "al", "ic", "ish", "ness", "tion", "y", "s")
STAND_INS = (NAME, NUMBER, UNKNOWN, *(f"<{ending}>" for ending in ENDINGS))

_SHORTEST_PART = 5
_LONGEST_WORD = 40
_REMEMBERED = 50_000
_SLOTS = 2**20
_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2013\u2014", "--")
    | dict.fromkeys("\ufe0f\u200b\u200d\u00ad\ufeff", "")
)


def normalize(word: str) -> str:
    """The form under which the table lists a word."""
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word.translate(_PUNCTUATION))
    return '"' if word == "''" else word.lower()


class Vocabulary:
    """A word's *code* is its row times `CASES`, plus its letter case."""

    def __init__(self, words: Sequence[str]) -> None:
        self.row_of = dict(zip(words, range(len(words)), strict=True))
        # A table on the low bits of spaCy's hashes finds most words without a Python loop. Where
        # two words share a slot the more frequent one, which comes first, keeps it.
        self._hashes = np.fromiter(map(get_string_id, words), np.uint64, len(words))
        self._slots = np.zeros(_SLOTS, np.int32)
        self._slots[self._slot(self._hashes[::-1])] = np.arange(len(words))[::-1]
        self._remembered: dict[int, int] = {}

    def codes(self, batch: Batch) -> np.ndarray:
        lowers = batch.column(attrs.LOWER)
        rows = self._slots[self._slot(lowers)].astype(np.int64)
        missed = (self._hashes[rows] != lowers).nonzero()[0]
        if len(self._remembered) > _REMEMBERED:
            self._remembered = {}
        known = self._remembered
        hashes = batch.orths[missed].tolist()
        for index, orth in zip(missed.tolist(), hashes, strict=True):
            if orth not in known:
                known[orth] = self.row(batch.word(index))
        rows[missed] = list(map(known.__getitem__, hashes))
        is_long = batch.char_ends - batch.char_starts > 1
        cases = _case(batch.orths != lowers, (batch.column(attrs.IS_UPPER) != 0) & is_long)
        return rows * CASES + cases

    def code(self, word: str) -> int:
        return self.row(word) * CASES + _case(
            word != word.lower(), word.isupper() and len(word) > 1
        )

    @staticmethod
    def _slot(hashes: np.ndarray) -> np.ndarray:
        return hashes.view(np.int64) & (_SLOTS - 1)

    def row(self, word: str) -> int:
        form = normalize(word)
        row = self.row_of.get(form)
        if row is not None:
            return row
        if word.istitle():
            # A name is not a misspelling: "Scarry" says nothing about fear.
            return self.row_of[NAME]
        return next(self.row_of[like] for like in _lookalikes(form) if like in self.row_of)


def _case(has_capital: Any, is_all_capitals: Any) -> Any:
    """For one word, or for arrays of them."""
    return has_capital * (1 + is_all_capitals)


def _lookalikes(word: str) -> Iterator[str]:
    """Forms that may stand for an unknown word, the closest first. The last is always known."""
    if any(map(str.isdigit, word)):
        yield NUMBER
    if len(word) <= _LONGEST_WORD:
        yield re.sub(r"(.)\1{2,}", r"\1\1", word)
        yield re.sub(r"(.)\1+", r"\1", word)
        if not word[:1].isalpha():
            yield word.strip("#*_~\"'-.")
            yield word[:1]
        if len(word) >= _SHORTEST_PART:
            yield from _typing_slips(word)
        for size in range(len(word) - 1, _SHORTEST_PART - 1, -1):
            yield word[-size:]
            if size >= len(word) - 3:
                yield word[:size]
    yield from (f"<{ending}>" for ending in ENDINGS if word.endswith(ending))
    yield UNKNOWN


def _typing_slips(word: str) -> Iterator[str]:
    """The word with one slip undone: a single for a double, a swap, a wrong vowel, an extra."""
    places = range(1, len(word))
    yield from (word[: n + 1] + word[n:] for n in places)
    yield from (word[:n] + word[n + 1] + word[n] + word[n + 2 :] for n in places[:-1])
    for n in places:
        if word[n] in "aeiou":
            yield from (word[:n] + vowel + word[n + 1 :] for vowel in "aeiou")
    yield from (word[:n] + word[n + 1 :] for n in places)
    yield from (word[:n] + vowel + word[n:] for n in places for vowel in "aeiu")
