"""A word's context as numbers, the same for training and tagging."""

import string
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..context.encoder import VECTOR_SIZE, Encoder

BEFORE, AFTER = np.array([-2, -1]), np.array([1, 2])
NEAR, FAR = 3, 9
"""A bag holds the words up to `FAR` away in the sentence, those up to `NEAR` away twice."""
TOPIC = 50
"""The topic reaches this many words each way, across sentences but not across texts."""
LOCAL_SLOTS, BAG_SLOTS = 1 + len(BEFORE) + len(AFTER), 3
INPUT_SIZE = (LOCAL_SLOTS + BAG_SLOTS) * VECTOR_SIZE
BAGS = slice(LOCAL_SLOTS * VECTOR_SIZE, INPUT_SIZE)

_CHUNK = 256
"""Targets that are read together: few enough to stay in the processor's cache."""
_PUNCTUATION = string.punctuation.replace("$", "").replace("%", "")
_FULL_WEIGHT = 16
_HALF_WEIGHT_RANK = 150


@dataclass(frozen=True)
class Targets:
    """Words and expressions to disambiguate, in the order of their first words."""

    firsts: np.ndarray
    lasts: np.ndarray
    entries: np.ndarray
    cases: np.ndarray
    """1 for a capital inside a sentence, -1 for lower case, 0 where the case says nothing."""

    def __getitem__(self, which: np.ndarray) -> "Targets":
        return Targets(
            self.firsts[which], self.lasts[which], self.entries[which], self.cases[which]
        )


def letter_case(word: str, opens_sentence: bool) -> int:
    return -1 if word.islower() else int(not opens_sentence)


class ContextReader:
    """Reads the target, its neighbours, a left bag, a right bag and the topic.

    Punctuation is passed over, because SemCor has none.
    """

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._is_word = np.array([bool(word.strip(_PUNCTUATION)) for word in encoder.words])
        # The table lists common words first, and those say least about the topic.
        ranks = np.arange(len(encoder.words))
        self._weights = (_FULL_WEIGHT * ranks // (ranks + _HALF_WEIGHT_RANK)).astype(np.int32)

    def read(
        self, rows: np.ndarray, sentence_bounds: np.ndarray, text_bounds: np.ndarray, at: Targets
    ) -> Iterator[np.ndarray]:
        """One row of `INPUT_SIZE` a target, some targets at a time."""
        kept = self._is_word[rows]
        kept[at.firsts] = kept[at.lasts] = True
        place = np.concatenate(([0], kept.cumsum()))
        sentences = sentence_bounds.searchsorted(at.firsts, "right")
        texts = text_bounds.searchsorted(at.firsts, "right")
        firsts, ends = place[at.firsts], place[at.lasts] + 1
        opening, closing = place[sentence_bounds[sentences - 1]], place[sentence_bounds[sentences]]
        edges = np.array(
            [
                np.maximum(firsts - TOPIC, place[text_bounds[texts - 1]]),
                np.maximum(firsts - FAR, opening),
                np.maximum(firsts - NEAR, opening),
                firsts,
                ends,
                np.minimum(ends + NEAR, closing),
                np.minimum(ends + FAR, closing),
                np.minimum(ends + TOPIC, place[text_bounds[texts]]),
            ]
        )
        rows = rows[kept]
        for start in range(0, len(firsts), _CHUNK):
            chunk = edges[:, start : start + _CHUNK]
            low, high = chunk[0].min(), chunk[-1].max()
            yield self._read_chunk(rows[low:high], chunk - low)

    def _read_chunk(self, rows: np.ndarray, edges: np.ndarray) -> np.ndarray:
        _, opening, _, firsts, ends, _, closing, _ = edges
        table = np.zeros((len(rows) + 1, VECTOR_SIZE), np.int8)
        table[:-1] = self._encoder.table[rows, :VECTOR_SIZE]
        before, after = firsts[:, None] + BEFORE, ends[:, None] - 1 + AFTER
        before[before < opening[:, None]] = after[after >= closing[:, None]] = len(rows)
        local = np.concatenate((firsts[:, None], before, after), axis=1)
        inputs = np.empty((len(firsts), LOCAL_SLOTS + BAG_SLOTS, VECTOR_SIZE), np.float32)
        scale = np.float32(self._encoder.vector_scale)
        np.multiply(table.take(local, axis=0), scale, out=inputs[:, :LOCAL_SLOTS])

        # Running sums of integers are exact, so a bag cannot depend on the texts before it.
        sums = np.zeros(table.shape, np.int32)
        np.multiply(table[:-1], self._weights[rows, None], out=sums[1:])
        start, far_left, left, first, end, right, far_right, stop = sums.cumsum(
            axis=0, out=sums
        ).take(edges, axis=0)
        bags = inputs[:, LOCAL_SLOTS:]
        bags[:, 0] = 2 * first - left - far_left
        bags[:, 1] = right + far_right - 2 * end
        bags[:, 2] = first - start + stop - end
        # One word's worth is added to each length, so that a nearly empty bag stays short.
        lengths = np.einsum("ijk,ijk->ij", bags, bags) + (_FULL_WEIGHT / scale) ** 2
        bags /= np.sqrt(lengths)[:, :, None]
        return inputs.reshape(len(firsts), INPUT_SIZE)
