"""Trains the network and the sense vectors in NumPy, for the bundled model and for users alike."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag
from scipy.sparse import csr_array

from ..context.encoder import VECTOR_SIZE
from ..inventory import Inventory
from .choices import Choices
from .features import BAGS, ContextReader
from .model import vector_rows
from .network import SENSE_SIZE, Weights, context_vectors, hidden_layer, new_network
from .tagged import TaggedTexts

BATCH_SIZE = 512
NETWORK_RATE, RESIDUAL_RATE = 6e-3, 0.06
WEIGHT_DECAY = 0.1
INPUT_DROPOUT, HIDDEN_DROPOUT, RESIDUAL_DROPOUT = 0.3, 0.2, 0.4


@dataclass(frozen=True)
class Lessons:
    """Occurrences of polysemous entries. The last three arrays have one item for each sense."""

    inputs: np.ndarray
    repeats: np.ndarray
    """How often an epoch teaches each occurrence, on average."""
    sizes: np.ndarray
    rows: np.ndarray
    """Rows of the sense vectors."""
    priors: np.ndarray
    right: np.ndarray

    @classmethod
    def of(
        cls,
        texts: TaggedTexts,
        reader: ContextReader,
        inventory: Inventory,
        priors: np.ndarray | float,
        repeats: np.ndarray | float,
    ) -> "Lessons":
        choices, right = texts.choices(inventory)
        chunks = reader.read(texts.rows, texts.sentence_bounds, texts.text_bounds, texts.targets)
        return cls(
            np.concatenate([chunk.astype(np.float16) for chunk in chunks]),
            np.full(len(choices.sizes), repeats),
            choices.sizes,
            vector_rows(inventory)[choices.places],
            np.full(len(right), priors, np.float32),
            right,
        )

    @classmethod
    def join(cls, parts: Sequence["Lessons"]) -> "Lessons":
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


class Trainer:
    """A sense's vector is a projection of its description, plus a residual of its own.

    The projection carries what is learned to senses that have no examples. `weights` holds it
    and the network.
    """

    def __init__(
        self, weights: Weights, descriptions: np.ndarray, random: np.random.Generator
    ) -> None:
        self.weights = weights
        self.residuals = np.zeros((len(descriptions), weights["projection"].shape[1]), np.float32)
        self._descriptions = descriptions
        self._random = random
        self._residual_squares = np.ones(len(descriptions), np.float32)
        self._moments = {name: np.zeros((2, *w.shape), np.float32) for name, w in weights.items()}
        self._steps = 0
        self._masks: dict[float, np.ndarray] = {}

    def sense_vectors(self) -> np.ndarray:
        return self._descriptions @ self.weights["projection"] + self.residuals

    def train(self, lessons: Lessons, epochs: int, *, shared: bool = True) -> None:
        """With `shared=False` only the residuals move, so other words keep what they know."""
        bounds = np.concatenate(([0], lessons.sizes.cumsum()))
        for epoch in range(epochs):
            times = (lessons.repeats + self._random.random(len(lessons.sizes))).astype(int)
            order = self._random.permutation(np.arange(len(times)).repeat(times))
            for start in range(0, len(order), BATCH_SIZE):
                batch = order[start : start + BATCH_SIZE]
                pace = min(1, 1.5 * (1 - (epoch + start / len(order)) / epochs))
                gradients, rows, changes = self.gradients(lessons, batch, Choices(bounds, batch))
                self._move_residuals(rows, changes, pace)
                if shared:
                    self._move_weights(gradients, pace)

    def gradients(
        self, lessons: Lessons, batch: np.ndarray, choices: Choices
    ) -> tuple[Weights, np.ndarray, np.ndarray]:
        """Of minus the log probability of the right senses: by weight, then by residual row."""
        weights = self.weights
        inputs = lessons.inputs[batch].astype(np.float32)
        inputs *= self._dropout(INPUT_DROPOUT, inputs.shape)
        hidden = hidden_layer(weights, inputs)
        hidden_mask = self._dropout(HIDDEN_DROPOUT, hidden.shape) * (hidden > 0)
        hidden *= hidden_mask
        vectors = context_vectors(weights, inputs, hidden)
        own_mask = self._dropout(RESIDUAL_DROPOUT, (len(batch), 1))

        rows = lessons.rows[choices.places]
        described = choices.spread(vectors @ weights["projection"].T)
        scores = lessons.priors[choices.places]
        scores += np.einsum("ij,ij->i", described, self._descriptions[rows])
        scores += np.einsum("ij,ij->i", choices.spread(vectors * own_mask), self.residuals[rows])
        errors = choices.errors(scores, lessons.right[choices.places])

        starts = np.append(choices.starts, len(rows))
        by_sense = csr_array((errors, rows, starts), (len(batch), len(self.residuals)))
        to_described = by_sense @ self._descriptions
        to_vectors = to_described @ weights["projection"] + by_sense @ self.residuals * own_mask
        to_hidden = to_vectors @ weights["output"].T * hidden_mask
        gradients = {
            "projection": to_described.T @ vectors,
            "output": hidden.T @ to_vectors,
            "shortcut": inputs[:, BAGS].T @ to_vectors,
            "hidden": inputs.T @ to_hidden,
            "bias": to_hidden.sum(0),
        }
        touched, columns = np.unique(rows, return_inverse=True)
        return gradients, touched, csr_array((errors, columns, starts)).T @ (vectors * own_mask)

    def _move_residuals(self, rows: np.ndarray, gradients: np.ndarray, pace: float) -> None:
        """AdaGrad with one rate a sense."""
        self._residual_squares[rows] += np.einsum("ij,ij->i", gradients, gradients)
        gradients *= (pace * RESIDUAL_RATE / np.sqrt(self._residual_squares[rows]))[:, None]
        self.residuals[rows] -= gradients

    def _move_weights(self, gradients: Weights, pace: float) -> None:
        """AdamW."""
        self._steps += 1
        rate = pace * NETWORK_RATE
        step = rate * (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for name, gradient in gradients.items():
            mean, square = self._moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient + 1e-12 - square)
            self.weights[name] *= 1 - rate * WEIGHT_DECAY
            self.weights[name] -= step * mean / np.sqrt(square)

    def _dropout(self, share: float, shape: tuple[int, ...]) -> np.ndarray:
        """A mask cut from a long one, since drawing each afresh would double the training time."""
        if share not in self._masks:
            kept = self._random.random(2048 * BATCH_SIZE) >= share
            self._masks[share] = kept / np.float32(1 - share)
        size = shape[0] * shape[1]
        start = self._random.integers(len(self._masks[share]) - size)
        return self._masks[share][start : start + size].reshape(shape)


def train_afresh(
    lessons: Lessons, descriptions: np.ndarray, epochs: int
) -> tuple[Weights, np.ndarray]:
    """A new network and its sense vectors. The lessons' inputs are whitened in place."""
    random = np.random.default_rng(0)
    whitening = _whiten(lessons.inputs)
    projection = random.normal(0, 0.1, (descriptions.shape[1], SENSE_SIZE)).astype(np.float32)
    network = new_network(random)
    trainer = Trainer(network | {"projection": projection}, descriptions, random)
    trainer.train(lessons, epochs)
    network["hidden"] = whitening @ network["hidden"]
    network["shortcut"] = whitening[BAGS, BAGS] @ network["shortcut"]
    return network, trainer.sense_vectors()


def _whiten(inputs: np.ndarray) -> np.ndarray:
    """Evens out each slot's directions, and returns the matrix that does so.

    Half of a topic vector is what all topics share, and dropout would turn that into noise.
    """
    blocks = []
    for start in range(0, inputs.shape[1], VECTOR_SIZE):
        slot = inputs[:, start : start + VECTOR_SIZE].astype(np.float32)
        variances, axes = np.linalg.eigh(slot.T @ slot / len(slot))
        stretch = (variances + np.median(variances)) ** -0.5
        stretch /= np.sqrt(variances @ stretch**2)
        blocks.append(axes * stretch @ axes.T)
        inputs[:, start : start + VECTOR_SIZE] = slot @ blocks[-1]
    return block_diag(*blocks)
