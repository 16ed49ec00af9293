"""Pairs quotation marks. It needs no parse, and only the marks are looked at one by one."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from ..batch import Batch

LONGEST = 300
"""Marks with more words than this between them are not a pair."""
LONGEST_DOUBTFUL = 60
"""The same limit where there is little else to show that a quotation has run on."""

_DOUBLE = ('"', "“", "”", "„", "«", "»", "``", "''")
_SINGLE = ("'", "‘", "’", "`")
MARKS = frozenset(_DOUBLE + _SINGLE)


def _hashes(*words: str) -> frozenset[int]:
    return frozenset(map(get_string_id, words))


_MARKS = np.array(sorted(_hashes(*MARKS)), np.uint64)[:, None]
_SINGLES = _hashes(*_SINGLE)
_LEFT_FACING = _hashes("“", "„", "«", "``", "‘", "`")
_RIGHT_FACING = _hashes("”", "»", "’")
_BEFORE_OPENING = _hashes("(", "[", "—", "–", "-", "--", ":", "/", "“", "‘")
_AFTER_CLOSING = _hashes(*".,;:!?)]—–-/”’", "--")
_STRAIGHT = _hashes('"', "'")
_STOPS = _hashes(".", "!", "?", "...", "…")
_PUNCTUATION = _STOPS | _AFTER_CLOSING
_BACKTICK = get_string_id("`")
_ELISIONS = frozenset(("n", "em", "til", "till", "tis", "twas", "cause", "cos", "bout"))


@dataclass(slots=True)
class Quotation:
    """The words from `start` up to `stop`, without the marks around them."""

    start: int
    stop: int
    single: bool


class _Mark(NamedTuple):
    word: int
    doc: int
    before: int
    orth: int
    after: int
    free_before: bool
    free_after: bool


def quoted_words(batch: Batch) -> np.ndarray:
    """For each word, whether it stands between quotation marks."""
    quoted = np.zeros(len(batch), bool)
    for quotation in find_quotations(batch):
        quoted[quotation.start : quotation.stop] = True
    return quoted


def find_quotations(batch: Batch) -> list[Quotation]:
    """The quotations by their first word, so an outer one comes before those inside it."""
    found: list[Quotation] = []
    for _, marks in groupby(_marks(batch), lambda mark: mark.doc):
        found += _pair(batch, marks)
    return sorted((q for q in found if q.start < q.stop), key=lambda q: q.start)


def _marks(batch: Batch) -> Iterator[_Mark]:
    orths = batch.orths
    words = (orths == _MARKS).any(axis=0).nonzero()[0]
    if not len(words):
        return iter(())
    before, after = np.maximum(words - 1, 0), np.minimum(words + 1, len(orths) - 1)
    starts, ends, docs = batch.char_starts, batch.char_ends, batch.doc_of
    # A Doc's first word has no neighbour to its left, whatever comes before it in the batch.
    has_before = (before < words) & (docs[before] == docs[words])
    has_after = (after > words) & (docs[after] == docs[words])
    columns = (
        words,
        docs[words],
        orths[before] * has_before,
        orths[words],
        orths[after] * has_after,
        ~has_before | (ends[before] < starts[words]),
        ~has_after | (ends[words] < starts[after]),
    )
    return map(_Mark._make, zip(*(column.tolist() for column in columns), strict=True))


def _pair(batch: Batch, marks: Iterator[_Mark]) -> list[Quotation]:
    """One Doc's quotations. One that is still open has `stop` at its latest opening mark."""
    found: list[Quotation] = []
    waiting: dict[bool, list[Quotation]] = {False: [], True: []}
    doubtful: dict[bool, Quotation] = {}
    opened = -2
    for mark in marks:
        word, _, before, orth, after, free_before, free_after = mark
        if orth == _BACKTICK and after == _BACKTICK and not free_after:
            continue
        single = orth in _SINGLES and not (orth == before == _BACKTICK)
        stack = waiting[single]
        if stack and word - stack[-1].stop > LONGEST:
            found += _abandon(batch, stack)
        may_open = free_before or before in _BEFORE_OPENING or opened == word - 1
        may_close = free_after or after in _AFTER_CLOSING
        if may_open != may_close:
            opens = may_open
        elif orth in _LEFT_FACING or orth in _RIGHT_FACING:
            opens = orth in _LEFT_FACING
        else:
            opens = not (stack or single or after in _STRAIGHT)

        if opens:
            if not after or (single and _is_apostrophe(batch, mark)):
                continue
            opened = word
            doubtful.pop(single, None)
            if stack and before in _STOPS:
                if _continues(batch, stack[-1].stop, word):
                    stack[-1].stop = word
                    continue
                found += _abandon(batch, stack)
            stack.append(Quotation(word + 1, word, single))
        elif before in _PUNCTUATION or not _may_belong_to_word(batch, word, single):
            quotation = stack.pop() if stack else doubtful.get(single)
            if quotation and word - quotation.stop <= LONGEST:
                found += [] if quotation is doubtful.get(single) else [quotation]
                quotation.stop = word
            doubtful.pop(single, None)
        elif stack and word - stack[-1].stop <= LONGEST_DOUBTFUL:
            # It closes the quotation unless a surer closing mark follows.
            doubtful[single] = stack.pop()
            doubtful[single].stop = word
            found.append(doubtful[single])
    return found + _abandon(batch, waiting[False])


def _is_apostrophe(batch: Batch, mark: _Mark) -> bool:
    """Whether a mark before a word stands for missing letters, as in '90s and rock 'n' roll."""
    word = batch.word(mark.word + 1).lower()
    is_year = word[:2].isdigit() and word[2:] in ("", "s") and len(word) > 1
    return mark.orth in _RIGHT_FACING or is_year or word in _ELISIONS


def _may_belong_to_word(batch: Batch, mark: int, single: bool) -> bool:
    """Whether a mark after a word could be inches, feet or an apostrophe."""
    word = batch.word(mark - 1)
    return word[-1].isdigit() or (single and word.endswith(("s", "in")))


def _continues(batch: Batch, opening: int, reopening: int) -> bool:
    """Whether a mark starts the next paragraph of a quotation, whose last was left unclosed."""
    words = slice(opening, reopening + 1)
    has_space_token = np.diff(batch.token_of[words]) > 1
    if not has_space_token[-1]:
        return reopening - opening <= LONGEST_DOUBTFUL
    # An earlier gap after a full stop, as wide as the last, is a paragraph that had no mark.
    gaps = (batch.char_starts[words][1:] - batch.char_ends[words][:-1]) * has_space_token
    wide = (gaps[:-1] >= gaps[-1]).nonzero()[0]
    return _STOPS.isdisjoint(batch.orths[opening + wide].tolist())


def _abandon(batch: Batch, stack: list[Quotation]) -> list[Quotation]:
    """A double mark that nothing closes reaches to the end of its sentence."""
    ended = [quotation for quotation in stack if not quotation.single]
    for quotation in ended:
        sentence_end = int(batch.bounds[batch.sentence_of[quotation.stop + 1] + 1])
        quotation.stop = min(sentence_end, quotation.stop + LONGEST_DOUBTFUL)
    stack.clear()
    return ended
