"""The small fits around the vectors: expressions, readings and the weights of the evidence."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from ..batch import Batch
from ..inventory import Inventory
from .choices import Choices
from .evidence import Evidence
from .expressions import expression_features
from .lexicon import NO_ENTRY, RELATED, Lexicon, reading_tags
from .phrases import PhraseFinder
from .semcor import SemcorText

_FEWEST_READINGS, _READING_ODDS = 2, 3
_SMALLEST_WEIGHT = 0.05


def labelled_matches(
    document: SemcorText, batch: Batch, inventory: Inventory, phrases: PhraseFinder
) -> Iterator[tuple[list[str], bool]]:
    """The features of each match, and whether SemCor takes those words for the expression."""
    tagged = {found.first: found for found in document.text.occurrences}
    tokens = [*document.joined, *(range(o.first, o.last + 1) for o in tagged.values())]
    token_of = {word: token for token in tokens for word in token}
    for match in phrases.matches(batch):
        first, last = match.words[0], match.words[-1]
        if document.verbs_only and inventory.entries[match.entry][-1] != "v":
            continue
        found = tagged.get(first)
        is_expression = found is not None and found.entry == match.entry
        token = token_of.get(first, range(0))
        # Inside a longer token or one without a sense, SemCor does not say either way.
        if is_expression or last not in token or (found is not None and found.last == last):
            yield expression_features(batch, match, inventory.entries[match.entry]), is_expression


def fit_expressions(examples: Sequence[tuple[list[str], bool]]) -> dict[str, float]:
    """A logistic regression, in which a rare expression behaves like others of its shape."""
    vectorizer = DictVectorizer()
    features = vectorizer.fit_transform(dict.fromkeys(names, 1) for names, _ in examples)
    regression = LogisticRegression(C=2, fit_intercept=False, max_iter=500)
    weights = regression.fit(features, [label for _, label in examples]).coef_[0]
    return {
        name: round(weight, 2)
        for name, weight in zip(vectorizer.feature_names_, weights.tolist(), strict=True)
        if abs(weight) >= _SMALLEST_WEIGHT
    }


def fit_readings(
    documents: Sequence[tuple[SemcorText, Batch]], inventory: Inventory
) -> dict[str, str]:
    """The words and tags whose usual entry in SemCor is not the one that their lemma gives."""
    lexicon = Lexicon(inventory, {})
    gains: dict[str, Counter[int]] = defaultdict(Counter)
    by_lemma: Counter[str] = Counter()
    for document, batch in documents:
        tags = reading_tags(batch)
        for word, last, entry, _ in () if document.verbs_only else document.text.occurrences:
            lower, pos, tag = batch.lowers[word], batch.pos[word], tags[word]
            # A particle further on makes "gave" an expression here, but not everywhere.
            if word == last and pos in RELATED and "_" not in inventory.entries[entry]:
                by_rule = lexicon.entry(lower, batch.lemmas[word], pos, tag)
                # Only participles change class by nature; elsewhere that is the tagger's slip.
                same_class = inventory.entries[entry][-1] == RELATED[pos][0]
                if by_rule == entry:
                    by_lemma[f"{lower} {tag}"] += 1
                elif same_class or by_rule == NO_ENTRY or tag in ("VBN", "VBG"):
                    gains[f"{lower} {tag}"][entry] += 1
    usual = {key: entries.most_common(1)[0] for key, entries in gains.items()}
    return {
        key: inventory.entries[entry]
        for key, (entry, count) in usual.items()
        if count >= _READING_ODDS * by_lemma[key] + _FEWEST_READINGS
    }


class Trial(NamedTuple):
    """Held-out occurrences, the evidence for each of their senses, and which are right."""

    choices: Choices
    evidence: Evidence
    right: np.ndarray
    importance: float = 1.0


def fit_weights(trials: Sequence[Trial], kinds: Sequence[str]) -> dict[str, float]:
    """The weights of some kinds of evidence under which the right senses are likeliest."""
    tables = [np.array([trial.evidence[kind] for kind in kinds], float) for trial in trials]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = weights @ weights / 2, weights.copy()
        for (choices, _, right, importance), table in zip(trials, tables, strict=True):
            scores = weights @ table
            total -= importance * np.log(choices.total(choices.softmax(scores) * right)).sum()
            gradient += importance * table @ choices.errors(scores, right)
        return total, gradient

    best = minimize(loss, np.zeros(len(kinds)), jac=True, method="L-BFGS-B").x
    return dict(zip(kinds, best.round(4).tolist(), strict=True))
