"""The labelled senses that the classifiers learn from."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ..corpora.training import read_tsv
from .table import LABELS, NO_SEED, POLARITY_NAMES, SUBJECTIVE

FOLDS = 5
SHARES = np.array([0.0, 1.0, 0.5])
"""How subjective each of `LABELS` counts as."""


@dataclass(frozen=True, eq=False)
class Seeds:
    """Each array has one item a labelled sense, in the order of the rows."""

    rows: np.ndarray
    labels: np.ndarray
    polarities: np.ndarray
    folds: np.ndarray
    """Which of `FOLDS` holds the sense out. It goes by the id, so new seeds move no old ones."""

    @classmethod
    def read(cls, paths: Iterable[Path], row_of: Mapping[str, int]) -> Self:
        """Files with the columns synset, label and polarity."""
        lines = {line["synset"]: line for path in paths for line in read_tsv(path)}
        ids = sorted(lines)
        return cls(
            np.array([row_of[sense] for sense in ids]),
            np.array([LABELS.index(lines[sense]["label"]) for sense in ids]),
            np.array([POLARITY_NAMES.index(lines[sense]["polarity"] or None) for sense in ids]),
            np.array([zlib.crc32(sense.encode()) % FOLDS for sense in ids]),
        )

    @property
    def shares(self) -> np.ndarray:
        return SHARES[self.labels]

    @property
    def subjective(self) -> np.ndarray:
        """The two-way label, in which `both` counts as objective."""
        return self.labels == SUBJECTIVE

    def column(self, size: int, without_fold: int | None = None) -> np.ndarray:
        """The labels as the table keeps them, with one item for every synset."""
        column = np.full(size, NO_SEED, np.int8)
        kept = self.folds != without_fold
        column[self.rows[kept]] = self.labels[kept]
        return column
