"""Finds each word's row in the word table, also for words that the table lacks."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np

from ..batch import Batch

LOWER, TITLE, UPPER = range(3)
CASES = 3

NAME, NUMBER, UNKNOWN = "<name>", "<number>", "<unknown>"
ENDINGS = ("ly", "ing", "ed", "ous", "ive", "al", "ic", "ish", "ness", "tion", "y", "s")
STAND_INS = (NAME, NUMBER, UNKNOWN, *(f"<{ending}>" for ending in ENDINGS))

_SHORTEST_PART = 5
_LONGEST_WORD = 40
_REMEMBERED = 100_000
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
        self._code_of_hash: dict[int, int] = {}

    def codes(self, batch: Batch) -> np.ndarray:
        hashes = batch.orths.tolist()
        if len(self._code_of_hash) > _REMEMBERED:
            self._code_of_hash = {}
        known = self._code_of_hash
        codes = np.fromiter(map(known.get, hashes, [-1] * len(hashes)), np.int64, len(hashes))
        for index in (codes < 0).nonzero()[0].tolist():
            if hashes[index] not in known:
                known[hashes[index]] = self.code(batch.word(index))
            codes[index] = known[hashes[index]]
        return codes

    def code(self, word: str) -> int:
        case = LOWER
        if word[:1].isupper():
            case = UPPER if len(word) > 1 and word.isupper() else TITLE
        return self.row(word) * CASES + case

    def row(self, word: str) -> int:
        form = normalize(word)
        row = self.row_of.get(form)
        if row is not None:
            return row
        if word.istitle():
            # A name is not a misspelling: "Scarry" says nothing about fear.
            return self.row_of[NAME]
        return next(self.row_of[like] for like in _lookalikes(form) if like in self.row_of)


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
