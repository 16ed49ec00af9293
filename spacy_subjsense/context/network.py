"""The small convolutional network, in NumPy. `student.py` trains the same one in PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from .outputs import SENTENCE_OUTPUTS, WORD_OUTPUTS
from .vocabulary import CASES

_CHUNK = 1024
"""Words that go through the network together: few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Reading:
    """What a network makes of some sentences. `outputs.py` names the columns."""

    sentences: np.ndarray
    words: np.ndarray
    summaries: np.ndarray
    """One vector a sentence, from which a verdict can be refitted."""


class Network:
    """Residual convolutions of width 3, max and mean pooling, and a head for each level."""

    def __init__(
        self, table: np.ndarray, weights: dict[str, np.ndarray], dilations: Sequence[int]
    ) -> None:
        self._weights = weights
        self._dilations = dilations
        # Folded into the word table, the first layer costs a look-up.
        self._embedded = np.concatenate(
            [
                table[start : start + 8192].astype(np.float32) @ weights["input"]
                for start in range(0, len(table), 8192)
            ]
        )

    def read(self, codes: np.ndarray, bounds: np.ndarray) -> Reading:
        """Read the sentences that `bounds` cuts `codes` into."""
        count = len(bounds) - 1
        reading = Reading(
            np.empty((count, SENTENCE_OUTPUTS), np.float32),
            np.empty((len(codes), WORD_OUTPUTS), np.float32),
            np.empty((count, len(self._weights["summary_bias"])), np.float32),
        )
        cuts = bounds.searchsorted(np.arange(0, len(codes), _CHUNK)).tolist()
        for first, last in pairwise(dict.fromkeys([*cuts, count])):
            start, end = bounds[first], bounds[last]
            sentences, words, summaries = self._read_chunk(
                codes[start:end], bounds[first : last + 1] - start
            )
            reading.sentences[first:last] = sentences
            reading.words[start:end] = words
            reading.summaries[first:last] = summaries
        return reading

    def _read_chunk(self, codes: np.ndarray, bounds: np.ndarray) -> tuple[np.ndarray, ...]:
        weights = self._weights
        starts, sizes = bounds[:-1], bounds[1:] - bounds[:-1]
        behind = np.arange(len(codes)) - starts.repeat(sizes)
        ahead = (sizes - 1).repeat(sizes) - behind
        rows, cases = np.divmod(codes, CASES)
        states = self._embedded.take(rows, axis=0)
        states += weights["cases"].take(cases, axis=0)
        for layer, step in enumerate(self._dilations):
            left, centre, right = weights["kernels"][layer]
            change = states @ centre
            from_left, from_right = states @ left, states @ right
            from_left[ahead < step] = 0
            from_right[behind < step] = 0
            change[step:] += from_left[:-step]
            change[:-step] += from_right[step:]
            change += weights["biases"][layer]
            states += np.maximum(change, 0, out=change)

        means = np.add.reduceat(states, starts) / sizes[:, None].astype(np.float32)
        pooled = np.concatenate((np.maximum.reduceat(states, starts), means), axis=1)
        summaries = np.maximum(pooled @ weights["summary"] + weights["summary_bias"], 0)
        hidden = states @ weights["word_hidden"]
        hidden += (summaries @ weights["word_summary"] + weights["word_bias"]).repeat(sizes, axis=0)
        return (
            summaries @ weights["sentence_output"] + weights["sentence_output_bias"],
            np.maximum(hidden, 0, out=hidden) @ weights["word_output"]
            + weights["word_output_bias"],
            summaries,
        )
