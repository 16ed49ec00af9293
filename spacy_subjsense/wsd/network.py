"""Turns a word's context into the vector that its senses' vectors are compared with."""

import numpy as np

from .features import BAGS, INPUT_SIZE

HIDDEN_SIZE = 192
SENSE_SIZE = 128

Weights = dict[str, np.ndarray]


def new_network(random: np.random.Generator) -> Weights:
    def normal(rows: int, columns: int, deviation: float) -> np.ndarray:
        return random.normal(0, deviation, (rows, columns)).astype(np.float32)

    return {
        "hidden": normal(INPUT_SIZE, HIDDEN_SIZE, 0.2),
        "bias": np.zeros(HIDDEN_SIZE, np.float32),
        "output": normal(HIDDEN_SIZE, SENSE_SIZE, 0.05),
        "shortcut": normal(BAGS.stop - BAGS.start, SENSE_SIZE, 0.05),
    }


def hidden_layer(network: Weights, inputs: np.ndarray) -> np.ndarray:
    hidden = inputs @ network["hidden"]
    hidden += network["bias"]
    return np.maximum(hidden, 0, out=hidden)


def context_vectors(network: Weights, inputs: np.ndarray, hidden: np.ndarray) -> np.ndarray:
    """The bags also bypass the hidden layer: matching a topic with a gloss is nearly linear."""
    vectors = hidden @ network["output"]
    vectors += inputs[:, BAGS] @ network["shortcut"]
    return vectors
