"""Between probabilities and log-odds, without importing SciPy at tagging time."""

import numpy as np


def sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def logit(probabilities: np.ndarray, *, margin: float = 1e-3) -> np.ndarray:
    """Log-odds, of probabilities kept `margin` away from certainty."""
    clipped = np.minimum(np.maximum(probabilities, margin), 1 - margin)
    return np.log(clipped / (1 - clipped))
