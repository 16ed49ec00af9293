"""Distils the teacher into the accurate model. Needs the `train` extra."""

import random
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from ..context.outputs import CUE, WORD_OUTPUTS
from ..context.teacher import Encoded, Transformer, fine_tune
from ..context.transfer import Scored
from .accurate import AccurateModel

STUDENT, STUDENT_LAYERS = "sentence-transformers/all-MiniLM-L6-v2", 6
LEARNING_RATE = 2e-4


def lessons(
    model: Transformer, scored: Scored, rows: Sequence[int], targets: tuple[np.ndarray, ...]
) -> list[Encoded]:
    """Some of the scored sentences in the student's word pieces. Their cues steady the training."""
    sentence_targets, word_targets, _ = targets
    encoded = []
    for row, (pieces, offsets) in zip(
        rows, model.split([scored.texts[r] for r in rows]), strict=True
    ):
        first, last = scored.bounds[row : row + 2]
        words = first + scored.word_starts[first:last].searchsorted(offsets[:, 0], "right") - 1
        weights = np.zeros((len(pieces), WORD_OUTPUTS), np.float32)
        weights[1:-1, CUE] = 1
        wanted = word_targets[np.maximum(words, first)].astype(np.float32)
        encoded.append(Encoded(pieces, sentence_targets[row], wanted, weights))
    return encoded


def train(taught: Sequence[tuple[Scored, Sequence[int], tuple[np.ndarray, ...]]]) -> Transformer:
    torch.manual_seed(0)
    random.seed(0)
    model = Transformer(STUDENT, STUDENT_LAYERS)
    texts = [text for part in taught for text in lessons(model, *part)]
    fine_tune(model, texts, (LEARNING_RATE, 0.0), frozen_layers=0)
    return model


class _OneSentence(nn.Module):
    def __init__(self, model: Transformer) -> None:
        super().__init__()
        self.model = model

    def forward(self, pieces: Tensor) -> Tensor:
        states = self.model.encoder.embeddings(input_ids=pieces)
        for layer in self.model.encoder.encoder.layer:
            states = layer(states)
        return self.model.sentence_head(states.mean(1))


def export(model: Transformer) -> AccurateModel:
    with tempfile.TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            _OneSentence(model).eval(),
            (torch.ones((1, 9), dtype=torch.int64),),
            exact,
            input_names=["pieces"],
            dynamic_axes={"pieces": {1: "length"}},
            dynamo=False,
        )
        # Seven bits keep processors without VNNI from overflowing.
        quantize_dynamic(
            exact, small, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
        )
        graph = np.frombuffer(small.read_bytes(), np.uint8)
    return AccurateModel(graph, model.tokenizer.backend_tokenizer.to_str())
