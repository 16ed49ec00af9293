"""The transformer that learns from the labels and then scores raw text. Needs the `train` extra."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModel, AutoTokenizer

from .examples import Example
from .outputs import SENTENCE_OUTPUTS, WORD_OUTPUTS

TEACHER = "FacebookAI/roberta-base"
TEACHER_LAYERS, FROZEN_LAYERS = 9, 3
"""The top three layers are left out and the bottom three frozen, so that it trains on a CPU."""
MAX_PIECES = 128
WORD_LOSS_SCALE = 0.06
"""Brings the word losses of an average sentence level with its sentence losses."""


@dataclass(frozen=True)
class Encoded:
    """One text in word pieces, with a target and a weight for every output."""

    pieces: list[int]
    sentence_targets: np.ndarray
    word_targets: np.ndarray
    word_weights: np.ndarray


class Transformer(nn.Module):
    """A pretrained encoder with the sentence outputs and the word outputs on top."""

    def __init__(self, name: str = TEACHER, layers: int = TEACHER_LAYERS) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        # No dropout: a text is seen once or twice, and on a CPU it takes a sixth of the time.
        self.encoder = AutoModel.from_pretrained(
            name,
            num_hidden_layers=layers,
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        self.sentence_head = nn.Linear(self.encoder.config.hidden_size, SENTENCE_OUTPUTS)
        self.word_head = nn.Linear(self.encoder.config.hidden_size, WORD_OUTPUTS)

    def forward(self, pieces: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        states = self.encoder(input_ids=pieces, attention_mask=mask).last_hidden_state
        pooled = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return self.sentence_head(pooled).float(), self.word_head(states).float()

    def split(self, texts: Sequence[str]) -> Iterator[tuple[list[int], np.ndarray]]:
        """Each text's word pieces and their character offsets."""
        for start in range(0, len(texts), 2000):
            split = self.tokenizer(
                list(texts[start : start + 2000]),
                truncation=True,
                max_length=MAX_PIECES,
                return_offsets_mapping=True,
            )
            yield from zip(split["input_ids"], map(np.array, split["offset_mapping"]), strict=True)

    def run(self, pieces: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        padded = self.tokenizer.pad({"input_ids": list(pieces)}, return_tensors="pt")
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.is_grad_enabled()):
            return self(padded["input_ids"], padded["attention_mask"])


def batches_by_length(lengths: Sequence[int], size: int) -> list[list[int]]:
    """Shuffled batches of texts of like length, each of about `size` tokens."""
    batches: list[list[int]] = [[]]
    for row in sorted(range(len(lengths)), key=lambda row: (lengths[row], random.random())):
        if batches[-1] and (len(batches[-1]) + 1) * lengths[row] > size:
            batches.append([])
        batches[-1].append(row)
    random.shuffle(batches)
    return batches


def encode(model: Transformer, examples: Sequence[Example]) -> list[Encoded]:
    encoded = []
    texts = [example.text for example in examples]
    for example, (pieces, offsets) in zip(examples, model.split(texts), strict=True):
        targets, weights = np.zeros((2, len(pieces), WORD_OUTPUTS), np.float32)
        for mark in example.marks:
            inside = (offsets[:, 1] > mark.start) & (offsets[:, 0] < mark.end)
            targets[inside, mark.output], weights[inside, mark.output] = mark.target, mark.weight
        sentence = np.array([example.anyone, example.writer, example.sentiment], np.float32)
        encoded.append(Encoded(pieces, sentence, targets, weights))
    return encoded


def _loss(model: Transformer, batch: Sequence[Encoded]) -> Tensor:
    sentences, words = model.run([text.pieces for text in batch])
    wanted = torch.from_numpy(np.stack([text.sentence_targets for text in batch]))
    targets, weights = torch.zeros((2, *words.shape))
    for row, text in enumerate(batch):
        targets[row, : len(text.pieces)] = torch.from_numpy(text.word_targets)
        weights[row, : len(text.pieces)] = torch.from_numpy(text.word_weights)
    known = (~wanted.isnan()).float()
    return (
        binary_cross_entropy_with_logits(sentences, wanted.nan_to_num(), known, reduction="sum")
        + binary_cross_entropy_with_logits(words, targets, weights, reduction="sum")
        * WORD_LOSS_SCALE
    ) / 32


def fine_tune(
    model: Transformer, texts: Sequence[Encoded], rates: tuple[float, float], *, frozen_layers: int
) -> None:
    """One pass, with a learning rate that warms up and then runs from one rate to the other."""
    for part in (model.encoder.embeddings, *model.encoder.encoder.layer[:frozen_layers]):
        part.requires_grad_(False).bfloat16()
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(trained, fused=True)
    batches = batches_by_length([len(text.pieces) for text in texts], 1400)
    for step, rows in enumerate(track(batches, "Fine-tuning")):
        rate = np.interp(step, [0, len(batches)], rates) * min(1, (step + 1) / 40)
        optimizer.param_groups[0]["lr"] = float(rate)
        _loss(model, [texts[row] for row in rows]).backward()
        nn.utils.clip_grad_norm_(trained, 2.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
    model.float()


def train_teacher(passes: Iterable[Callable[[], list[Example]]]) -> Transformer:
    torch.manual_seed(0)
    random.seed(0)
    model = Transformer()
    for examples, rates in zip(passes, pairwise((8e-5, 4e-5, 0.0)), strict=True):
        fine_tune(model, encode(model, examples()), rates, frozen_layers=FROZEN_LAYERS)
    return model


def quantized(model: Transformer) -> Transformer:
    """A copy with int8 layers, which scores text faster than bfloat16 does."""
    torch.backends.quantized.engine = "onednn"
    layers = {"encoder.encoder": torch.ao.quantization.per_channel_dynamic_qconfig}
    mapping = {nn.Linear: torch.ao.nn.quantized.dynamic.Linear}
    return torch.ao.quantization.quantize_dynamic(model.eval(), layers, mapping=mapping)


def score(
    model: Transformer, texts: Sequence[str], word_starts: Sequence[np.ndarray]
) -> tuple[np.ndarray, list[np.ndarray]]:
    """Each text's sentence logits, and the word logits of the piece at each word's start."""
    split = list(model.split(texts))
    sentences = np.empty((len(texts), SENTENCE_OUTPUTS), np.float32)
    words: list[np.ndarray] = [np.empty(0)] * len(texts)
    with torch.inference_mode():
        for rows in track(batches_by_length([len(p) for p, _ in split], 1536), "Scoring"):
            sentence_logits, word_logits = model.run([split[row][0] for row in rows])
            sentences[rows] = sentence_logits.numpy()
            for row, logits in zip(rows, word_logits.numpy(), strict=True):
                ends = split[row][1][:-1, 1]
                words[row] = logits[np.searchsorted(ends, word_starts[row], "right")]
    return sentences, words
