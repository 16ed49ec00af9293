"""Cuts Chinese into the terms that the model knows.

spaCy's segmenter joins adjectives to their modifiers (很高) and splits traditional script badly, so
its words only bound the stretches that no known term covers.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ...batch import Batch


def simplify(text: str, spellings: Mapping[str, str]) -> str:
    """Simplified script, lower case and half-width forms, without spaces."""
    plain = unicodedata.normalize("NFKC", text).lower().replace(" ", "")
    return "".join([spellings.get(character, character) for character in plain])


@dataclass
class Terms:
    texts: list[str] = field(default_factory=list)
    words: list[range] = field(default_factory=list)
    """The batch's words that each term touches."""
    sentences: list[range] = field(default_factory=list)


class Segmenter:
    """Chooses the cut with the fewest terms, and among those the one closest to spaCy's."""

    def __init__(self, known: Iterable[str], spellings: Mapping[str, str]) -> None:
        self._known = frozenset(known)
        self._openings = {term[:size] for term in self._known for size in range(1, len(term) + 1)}
        self.spellings = spellings

    def __call__(self, batch: Batch) -> Terms:
        terms = Terms()
        for sentence in batch.sentences:
            forms = [simplify(batch.words[word], self.spellings) for word in sentence]
            owners = [word for word, form in zip(sentence, forms, strict=True) for _ in form]
            text, first = "".join(forms), len(terms.texts)
            for start, end in self._cut(text, owners):
                terms.texts.append(text[start:end])
                terms.words.append(range(owners[start], owners[end - 1] + 1))
            terms.sentences.append(range(first, len(terms.texts)))
        return terms

    def _cut(self, text: str, owners: list[int]) -> list[tuple[int, int]]:
        size = len(text)
        splits_word = [0 < n < size and owners[n - 1] == owners[n] for n in range(size + 1)]
        costs, ends = [0.0] * (size + 1), list(range(1, size + 2))
        for start in reversed(range(size)):
            best = costs[start + 1] + 1 + 0.3 * splits_word[start + 1]
            end = start + 2
            while end <= size and text[start:end] in self._openings:
                cost = costs[end] + 1 + 0.6 * splits_word[end]
                if text[start:end] in self._known and cost <= best:
                    best, ends[start] = cost, end
                end += 1
            costs[start] = best

        cuts: list[tuple[int, int]] = []
        start, was_unknown = 0, False
        while start < size:
            end = ends[start]
            unknown = text[start:end] not in self._known
            joins = unknown and was_unknown and splits_word[start]
            cuts.append((cuts.pop()[0] if joins else start, end))
            start, was_unknown = end, unknown
        return cuts
