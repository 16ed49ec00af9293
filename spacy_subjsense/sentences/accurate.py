"""The accurate sentence model: a small transformer as int8 ONNX. Needs the `accurate` extra."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..batch import Batch
from ..context.outputs import SENTENCE_OUTPUTS
from ..storage import Part

WINDOW, OVERLAP = 128, 24
"""A longer sentence is read in overlapping windows of word pieces, and takes the highest scores."""


@dataclass(frozen=True, eq=False)
class AccurateModel(Part):
    FILE = "accurate.npz"

    graph: np.ndarray
    """The bytes of the ONNX file."""
    tokenizer: str
    """A `tokenizers` definition."""

    @cached_property
    def _runtime(self) -> tuple[Any, Any]:
        import onnxruntime
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_str(self.tokenizer)
        tokenizer.no_padding()
        tokenizer.enable_truncation(WINDOW, stride=OVERLAP)
        options = onnxruntime.SessionOptions()
        # A pool of threads would not survive the fork in `nlp.pipe(n_process=...)`.
        options.intra_op_num_threads = 1
        return tokenizer, onnxruntime.InferenceSession(self.graph.tobytes(), options)

    def read(self, batch: Batch, replaced: Mapping[int, str]) -> np.ndarray:
        """Each sentence's logits, with some words replaced by others."""
        tokenizer, session = self._runtime
        joined = np.append(batch.char_ends[:-1] == batch.char_starts[1:], True).tolist()
        words = [
            replaced.get(index, word) + " " * (not joined[index])
            for index, word in enumerate(batch.words)
        ]
        logits = np.empty((batch.sentence_count, SENTENCE_OUTPUTS), np.float32)
        for row, sentence in enumerate(batch.sentences):
            first = tokenizer.encode("".join(words[sentence.start : sentence.stop]))
            # Dynamic quantisation scales by what is in the batch, so each window runs alone.
            windows = [
                session.run(None, {"pieces": np.array([window.ids], np.int64)})[0][0]
                for window in (first, *first.overflowing)
            ]
            logits[row] = np.max(windows, axis=0)
        return logits
