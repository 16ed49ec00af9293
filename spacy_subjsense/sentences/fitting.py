"""Logistic regression on top of existing log-odds, with soft labels and sparse features."""

from typing import Any

import numpy as np
from scipy.optimize import minimize

from ..probability import sigmoid


def fit_logistic(
    features: Any,
    targets: np.ndarray,
    weights: np.ndarray,
    *,
    penalty: float | np.ndarray,
    offsets: float | np.ndarray = 0.0,
) -> np.ndarray:
    """The coefficients for a matrix with one row an example. scikit-learn takes no offsets."""

    def loss_and_gradient(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        logits = features @ coefficients + offsets
        loss = log_loss(logits, targets, weights) + np.sum(penalty * coefficients**2) / 2
        return loss, features.T @ (weights * (sigmoid(logits) - targets)) + penalty * coefficients

    return minimize(loss_and_gradient, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x


def log_loss(logits: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> float:
    return float(weights @ (np.logaddexp(0, logits) - targets * logits))
