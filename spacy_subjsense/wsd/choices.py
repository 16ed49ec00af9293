"""The senses that some words choose among, laid end to end so that NumPy can score them at once."""

import numpy as np


class Choices:
    """Word `w` chooses among `places[starts[w] : starts[w] + sizes[w]]`."""

    def __init__(self, bounds: np.ndarray, entries: np.ndarray) -> None:
        """Each word's entry `e` owns the places from `bounds[e]` up to `bounds[e + 1]`."""
        firsts = bounds[entries]
        self.sizes: np.ndarray = bounds[entries + 1] - firsts
        self.starts: np.ndarray = self.sizes.cumsum() - self.sizes
        self.ranks: np.ndarray = np.arange(self.sizes.sum()) - self.spread(self.starts)
        self.places: np.ndarray = self.spread(firsts) + self.ranks

    def spread(self, values: np.ndarray) -> np.ndarray:
        """Each word's value, once for each of its senses."""
        return values.repeat(self.sizes, axis=0)

    def total(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.starts)

    def softmax(self, scores: np.ndarray) -> np.ndarray:
        odds = np.exp(scores - self.spread(np.maximum.reduceat(scores, self.starts)))
        return odds / self.spread(self.total(odds))

    def errors(self, scores: np.ndarray, right: np.ndarray) -> np.ndarray:
        """The gradient of minus the log probability that each word takes a right sense."""
        return self.softmax(scores) - self.softmax(np.where(right, scores, -np.inf))

    def best_first(self, probabilities: np.ndarray) -> np.ndarray:
        """The order that sorts each word's senses; ties keep WordNet's order."""
        words = self.spread(np.arange(len(self.sizes), dtype=np.float64))
        return (2 * words - probabilities).argsort(kind="stable")

    def best(self, scores: np.ndarray) -> np.ndarray:
        """For each word, the position of its best score."""
        return self.best_first(self.softmax(scores))[self.starts]
