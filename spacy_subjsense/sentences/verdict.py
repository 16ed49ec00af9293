"""The learned weights that turn a sentence's features into its two calibrated scores."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..context.encoder import Context
from ..probability import sigmoid
from ..storage import Part


def variant(*, narrow: bool, accurate: bool) -> str:
    """The name of the weights for one way of running."""
    return f"{'filter' if narrow else 'full'}-{'accurate' if accurate else 'light'}"


@dataclass(frozen=True, eq=False)
class VerdictModel(Part):
    """Two logistic regressions: is anyone's private state here, and if so, is it the writer's?"""

    FILE = "sentences.npz"

    weights: dict[str, np.ndarray]
    """By "variant/group of features": two rows, with a column for each feature."""
    adaptation: dict[str, np.ndarray]
    """What a user's labels have added, by "network/part"; empty in the bundled model."""

    def logits(self, name: str, features: Mapping[str, np.ndarray]) -> np.ndarray:
        """Two rows, with a column for each sentence."""
        parts = [self.weights[f"{name}/{group}"] @ values for group, values in features.items()]
        return sum(parts[1:], parts[0])

    def adjustment(self, context: Context, bounds: np.ndarray, *, narrow: bool) -> np.ndarray | int:
        """What the adaptation adds to `logits`."""
        if not self.adaptation:
            return 0
        network = "narrow" if narrow else "full"
        by_word = self.adaptation[f"{network}/words"][context.rows].astype(np.float64)
        from_words = np.add.reduceat(by_word, bounds[:-1]) / np.sqrt(np.diff(bounds))[:, None]
        from_summaries = context.summaries @ self.adaptation[f"{network}/summaries"]
        return (from_words + from_summaries + self.adaptation[f"{network}/bias"]).T


def scores(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Anyone's subjectivity and the writer's.

    The writer's is the smaller of the two probabilities, not their product: with the product, a
    close call on both counts would come out as "reported" where nobody else speaks.
    """
    anyone, share = sigmoid(logits)
    return anyone, np.minimum(anyone, share)
