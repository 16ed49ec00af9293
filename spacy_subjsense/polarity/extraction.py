"""Collocation extraction by lexical statistics (Xu, Xu and Kit 2010, section 2)."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from .text import WINDOW

POSITIONS = [m for m in range(-WINDOW, WINDOW + 1) if m]

# The paper calls its three thresholds empirical and gives no values.
K0 = 0.0
"""The least BI-Strength."""
U0 = 0.6
"""The least BI-Spread."""
T = 0.5
"""The least probability of a word at its position in an n-gram."""
FEWEST_COOCCURRENCES = 3


@dataclass(frozen=True)
class Collocations:
    bigrams: dict[tuple[str, str], float]
    """The BI-Strength of each headword and co-word that pass both thresholds."""
    ngrams: set[tuple[str, ...]]


def bi_strength(frequency: int, of_head: Collection[int], of_coword: Collection[int]) -> float:
    """From -1 to 1: how far a pair's frequency stands out among each word's co-occurrences."""
    return (_prominence(frequency, of_head) + _prominence(frequency, of_coword)) / 2


def bi_spread(by_position: Collection[int]) -> float:
    """From 0 to 1: how much a pair keeps to one or two of the ten positions."""
    return _prominence(max(by_position), by_position)


def _prominence(frequency: int, among: Collection[int]) -> float:
    counts = np.asarray(among)
    spread = counts.max() - counts.min()
    return float((frequency - counts.mean()) / spread) if spread else 0.0


def extract_collocations(
    sentences: Sequence[Sequence[str]], headwords: Collection[str]
) -> Collocations:
    """The bi-gram and n-gram collocations of some headwords."""
    windows: dict[tuple[str, str], dict[int, list[dict[int, str]]]] = defaultdict(dict)
    for head, window in _windows(sentences, headwords):
        for position, coword in window.items():
            windows[head, coword].setdefault(position, []).append(window)
    counts = {
        pair: [len(by_position.get(m, ())) for m in POSITIONS]
        for pair, by_position in windows.items()
        if sum(map(len, by_position.values())) >= FEWEST_COOCCURRENCES
    }
    counts = {
        pair: by_position for pair, by_position in counts.items() if bi_spread(by_position) > U0
    }

    cowords: dict[str, Counter[str]] = defaultdict(Counter)
    for word, window in _windows(sentences, {word for pair in counts for word in pair}):
        cowords[word].update(window.values())
    frequencies = {word: np.array(list(found.values())) for word, found in cowords.items()}

    collocations = Collocations({}, set())
    for (head, coword), by_position in counts.items():
        strength = bi_strength(sum(by_position), frequencies[head], frequencies[coword])
        if strength > K0:
            collocations.bigrams[head, coword] = strength
            usual = max(windows[head, coword].values(), key=len)
            if len(usual) >= FEWEST_COOCCURRENCES and len(ngram := _ngram(head, usual)) > 2:
                collocations.ngrams.add(ngram)
    return collocations


def _windows(
    sentences: Iterable[Sequence[str]], words: Collection[str]
) -> Iterable[tuple[str, dict[int, str]]]:
    for terms in sentences:
        for place, term in enumerate(terms):
            if term in words:
                yield term, {m: terms[place + m] for m in POSITIONS if 0 <= place + m < len(terms)}


def _ngram(head: str, windows: Sequence[dict[int, str]]) -> tuple[str, ...]:
    """The headword with the adjacent words that each hold their position more often than T."""
    sides = []
    for step in (-1, 1):
        side: list[str] = []
        for position in range(step, step * (WINDOW + 1), step):
            counts = Counter(window[position] for window in windows if position in window)
            likely = [word for word, count in counts.items() if count > T * len(windows)]
            if not likely:
                break
            side += likely
        sides.append(side)
    return (*reversed(sides[0]), head, *sides[1])
