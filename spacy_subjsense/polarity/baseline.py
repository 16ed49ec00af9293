"""The paper's baseline (section 3): seed collocations first, then a one-class SVM."""

from collections.abc import Collection, Iterable

from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import Normalizer
from sklearn.svm import OneClassSVM

from .features import extract
from .model import Table
from .shifts import COMPLAINTS
from .text import Text, Use

OUTLIER_SHARE = 0.5
"""LIBSVM's default for nu."""


def match(use: Use, table: Table) -> float | None:
    """Step 1: the sign from a negative modifier such as "too", or from a table of collocations."""
    if use.shift in COMPLAINTS:
        return -1
    found = use.match(table)
    return use.shift.apply(found[1]) if found else None


class Baseline:
    """Learns what negative uses look like from those that step 1 finds in raw text."""

    def __init__(self, raw: Iterable[Text], collocations: Collection[str]) -> None:
        self._collocations = collocations
        negatives = [
            self._features(text, use)
            for text in raw
            for use in text.uses()
            if (match(use, text.model.seeds) or 0) < 0
        ]
        svm = OneClassSVM(kernel="linear", nu=OUTLIER_SHARE)
        self._classifier = make_pipeline(DictVectorizer(), Normalizer(), svm).fit(negatives)

    def __call__(self, text: Text, use: Use) -> float:
        sign = match(use, text.model.seeds)
        if sign is None:
            return -float(self._classifier.predict([self._features(text, use)])[0])
        return sign

    def _features(self, text: Text, use: Use) -> dict[str, float]:
        """The window's bag of words, and its bi-gram and n-gram collocations."""
        words = (text.terms[place] for place in text.window(use))
        found = (name for name in extract(text, use).shifted if name in self._collocations)
        return dict.fromkeys((*words, *found), 1.0)
