"""Distils the teacher into the two networks of `network.py`. Needs the `train` extra."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, dropout, pad, relu

from .encoder import FULL_DILATIONS, NARROW_DILATIONS, VECTOR_SIZE, Encoder
from .outputs import SENTENCE_OUTPUTS, WORD_OUTPUTS
from .vocabulary import CASES, UNKNOWN

FULL_WIDTH, NARROW_WIDTH, LEARNED_SIZE, SUMMARY_SIZE = 128, 40, 64, 128
FREQUENT_WORDS = 16_000
"""Only these get a vector of their own on top of what their pretrained features give."""
BATCH_WORDS = 4096
LEARNING_RATE = 3e-3
WORD_DROPOUT = 0.02
SENTENCE_WEIGHTS = (1.0, 1.0, 0.4)
WORD_LOSS_SCALE = 0.1


@dataclass(frozen=True)
class Lessons:
    """Sentences as vocabulary codes, with the probabilities that the students should give."""

    codes: np.ndarray
    bounds: np.ndarray
    sentence_targets: np.ndarray
    word_targets: np.ndarray
    word_weights: np.ndarray


class Student(nn.Module):
    """Reads sentences of one length, so it needs no padding."""

    def __init__(self, width: int, dilations: Sequence[int]) -> None:
        super().__init__()
        self.dilations = dilations
        shapes = {
            "input": (VECTOR_SIZE + LEARNED_SIZE, width),
            "kernels": (len(dilations), 3, width, width),
            "summary": (2 * width, SUMMARY_SIZE),
            "sentence_output": (SUMMARY_SIZE, SENTENCE_OUTPUTS),
            "word_hidden": (width, width),
            "word_summary": (SUMMARY_SIZE, width),
            "word_output": (width, WORD_OUTPUTS),
        }
        weights = {k: torch.randn(shape) * 0.5 / shape[-2] ** 0.5 for k, shape in shapes.items()}
        weights |= {
            "cases": torch.zeros(CASES, width),
            "biases": torch.zeros(len(dilations), width),
            "summary_bias": torch.zeros(SUMMARY_SIZE),
            "word_bias": torch.zeros(width),
            "sentence_output_bias": torch.zeros(SENTENCE_OUTPUTS),
            "word_output_bias": torch.full((WORD_OUTPUTS,), -1.0),
        }
        self.weights = nn.ParameterDict(weights)

    def forward(self, table: Tensor, places: Tensor, cases: Tensor) -> tuple[Tensor, Tensor]:
        weights = {name: weight.bfloat16() for name, weight in self.weights.items()}
        length = places.shape[1]
        states = nn.functional.embedding(places, (table @ weights["input"]).float()).bfloat16()
        states = states + nn.functional.one_hot(cases, CASES).bfloat16() @ weights["cases"]
        for layer, step in enumerate(self.dilations):
            padded = pad(states, (0, 0, step, step))
            window = torch.cat((padded[:, :length], states, padded[:, 2 * step :]), 2)
            kernel = weights["kernels"][layer].flatten(0, 1)
            states = states + relu(window @ kernel + weights["biases"][layer])
        pooled = dropout(torch.cat((states.max(1).values, states.mean(1)), 1), 0.05)
        summaries = relu(pooled @ weights["summary"] + weights["summary_bias"])
        context = summaries @ weights["word_summary"] + weights["word_bias"]
        hidden = relu(states @ weights["word_hidden"] + context[:, None])
        return (
            (summaries @ weights["sentence_output"]).float() + self.weights["sentence_output_bias"],
            (hidden @ weights["word_output"]).float() + self.weights["word_output_bias"],
        )

    def export(self, column_scales: np.ndarray) -> dict[str, np.ndarray]:
        weights = {name: weight.detach().numpy() for name, weight in self.weights.items()}
        return weights | {"input": weights["input"] * column_scales[:, None]}


class WordTable(nn.Module):
    """Fixed general vectors, beside columns learned from each word's pretrained features."""

    def __init__(self, features: np.ndarray) -> None:
        super().__init__()
        self.features = torch.from_numpy(features).bfloat16()
        self.project = nn.Sequential(
            nn.Linear(features.shape[1], 256), nn.ReLU(), nn.Linear(256, LEARNED_SIZE)
        )
        self.own = nn.Parameter(torch.zeros(FREQUENT_WORDS, LEARNED_SIZE))

    def forward(self, rows: Tensor) -> Tensor:
        features = self.features[rows]
        has_own = (rows < FREQUENT_WORDS)[:, None]
        own = nn.functional.embedding(rows.clamp(max=FREQUENT_WORDS - 1), self.own) * has_own
        with torch.autocast("cpu", torch.bfloat16):
            learned = self.project(features) + own.bfloat16()
        return torch.cat((features[:, :VECTOR_SIZE], learned), 1)


def _batches(sizes: np.ndarray) -> list[np.ndarray]:
    by_size = defaultdict(list)
    for sentence in np.random.permutation(len(sizes)).tolist():
        by_size[int(sizes[sentence])].append(sentence)
    batches = [
        np.array(sentences[start : start + count])
        for size, sentences in by_size.items()
        for count in [min(BATCH_WORDS // size, 256)]
        for start in range(0, len(sentences), count)
    ]
    random.shuffle(batches)
    return batches


def distil(words: list[str], features: np.ndarray, lessons: Lessons, *, epochs: int) -> Encoder:
    """Train both networks over one word table. `words` come most frequent first."""
    _seed()
    table, students = WordTable(features), _students()
    _train(table, students, lessons, words.index(UNKNOWN), epochs, LEARNING_RATE)
    return _export(words, table, *students)


class StoredTable(nn.Module):
    def __init__(self, values: np.ndarray) -> None:
        super().__init__()
        self.values = torch.from_numpy(values).bfloat16()

    def forward(self, rows: Tensor) -> Tensor:
        return self.values[rows]


def polish(encoder: Encoder, lessons: Lessons, *, epochs: int) -> Encoder:
    """Train the networks further, over the word table as it is stored."""
    _seed()
    scales = 0.5 / encoder.table.std(0, dtype=np.float32)
    full, narrow = students = _students()
    for student, weights in ((full, encoder.full), (narrow, encoder.narrow)):
        rescaled = weights | {"input": weights["input"] / scales[:, None]}
        student.weights.load_state_dict({k: torch.tensor(v) for k, v in rescaled.items()})
    table = StoredTable(encoder.table * scales)
    _train(table, students, lessons, encoder.words.index(UNKNOWN), epochs, LEARNING_RATE / 2)
    return replace(encoder, full=full.export(scales), narrow=narrow.export(scales))


def _seed() -> None:
    torch.manual_seed(0)
    np.random.seed(0)
    random.seed(0)


def _students() -> list[Student]:
    return [Student(FULL_WIDTH, FULL_DILATIONS), Student(NARROW_WIDTH, NARROW_DILATIONS)]


def _train(
    table: nn.Module,
    students: list[Student],
    lessons: Lessons,
    unknown: int,
    epochs: int,
    top_rate: float,
) -> None:
    parameters = list(nn.ModuleList([table, *students]).parameters())
    optimizer = torch.optim.AdamW(parameters, weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    sizes = np.diff(lessons.bounds)
    batches = [batch for _ in range(epochs) for batch in _batches(sizes)]
    for step, sentences in enumerate(track(batches, "Distilling")):
        rate = top_rate * min((step + 1) / 200, 1 - step / len(batches))
        optimizer.param_groups[0]["lr"] = rate
        places = lessons.bounds[sentences, None] + np.arange(sizes[sentences[0]])
        rows, cases = np.divmod(lessons.codes[places], CASES)
        kept = np.random.random(rows.shape) >= WORD_DROPOUT
        present, rows = np.unique(np.where(kept, rows, unknown), return_inverse=True)
        # A round number of rows keeps oneDNN from compiling a kernel for every batch.
        vectors = table(torch.from_numpy(np.pad(present, (0, -len(present) % 128))))
        wanted = torch.from_numpy(lessons.sentence_targets[sentences])
        word_targets = torch.from_numpy(lessons.word_targets[places]).float()
        word_weights = torch.from_numpy(lessons.word_weights[places] * kept[..., None]).float()
        loss = torch.zeros(())
        for student in students:
            whole, each = student(vectors, torch.from_numpy(rows), torch.from_numpy(cases))
            loss += _loss(whole, wanted, torch.tensor(SENTENCE_WEIGHTS))
            loss += _loss(each, word_targets, word_weights) * WORD_LOSS_SCALE
        (loss / 200).backward()
        nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()


def _loss(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, targets, weights, reduction="sum")


def _export(words: list[str], table: WordTable, full: Student, narrow: Student) -> Encoder:
    with torch.no_grad():
        values = table(torch.arange(len(words))).float().numpy()
    # Few levels compress well, and the networks do not notice.
    scales = np.abs(values).max(0) / 63
    scales[:VECTOR_SIZE] = scales[:VECTOR_SIZE].max()
    length = np.linalg.norm(values[:, :VECTOR_SIZE], axis=1).mean()
    return Encoder(
        words=words,
        table=np.rint(values / scales).astype(np.int8),
        vector_scale=float(scales[0] / length),
        full=full.export(scales),
        narrow=narrow.export(scales),
        full_dilations=list(full.dilations),
        narrow_dilations=list(narrow.dilations),
    )
