"""Finds what a Chinese adjective is said of, by word order, tags and the known targets."""

from collections.abc import Callable, Iterator, Sequence

from ...batch import Batch
from ..model import PolarityModel
from ..text import Target
from .shifters import KNOWN, MODIFIERS, PAUSES
from .terms import Terms

_LONGEST_COMPOUND = 4
_FARTHEST = 10
_LINKS = ("的", "了", "得")
_GRADING = ("很", "太", "不", "了", "得", "非常")
_CLASSIFIERS = ("个", "次", "款", "家", "种")


class Targets:
    def __init__(
        self,
        batch: Batch,
        terms: Terms,
        model: PolarityModel,
        make: Callable[[range | None, Sequence[str], str], Target],
    ) -> None:
        self.batch = batch
        self.terms, self.words = terms.texts, terms.words
        self.model = model
        self.make = make

    def __call__(self, place: int, sentence: range) -> list[Target]:
        """The possible targets: those in the clause that have an orientation come first."""
        graded = self.graded(place, sentence)
        if graded is not None:
            return [self._target(graded, graded + 1, "degree")]
        following = list(self._following(place, sentence))
        preceding = list(self._preceding(place, sentence))
        found = preceding[:1] + following + preceding[1:]
        return sorted(found, key=self._remoteness)

    def _remoteness(self, target: Target) -> int:
        """The noun that stands next to the adjective gives way only to one with an orientation."""
        if target.role == "earlier clause":
            return 3
        oriented = bool(self.model.orientation(target.parts, target.names))
        if target.role in ("predicative", "attributive") or target.role.startswith("after"):
            return 0 if oriented else 1 if len(target.parts[-1]) > 1 else 2
        return 1 if oriented else 2

    def graded(self, place: int, sentence: range) -> int | None:
        """The adjective that 多 or 少 only grades: 便宜很多, 好不少, 快多了."""
        terms = self.terms
        if terms[place] not in ("多", "少"):
            return None
        other = place - 1
        while other > max(sentence.start, place - 4) and terms[other] in _GRADING:
            other -= 1
        ends = place + 1 in sentence and terms[place + 1] == "了"
        if other not in sentence or (other == place - 1 and not ends) or self.is_known(other):
            return None
        is_adjective = self.batch.tags[self.words[other][-1]] == "VA" and terms[other] not in KNOWN
        return other if is_adjective or abs(self.model.priors.get(terms[other], 0)) == 1 else None

    def is_known(self, place: int) -> bool:
        term = self.terms[place]
        return term in self.model.orientations or term in self.model.carriers

    def _is_noun(self, place: int) -> bool:
        term = self.terms[place]
        tagged = self.is_known(place) or self.batch.pos[self.words[place][-1]] in ("NOUN", "PROPN")
        return tagged and term not in KNOWN and term not in _CLASSIFIERS and term.isalnum()

    def _following(self, place: int, sentence: range) -> Iterator[Target]:
        """高价格, 很高的价格, 少了很多麻烦."""
        first = place + 1
        while first < min(sentence.stop, place + 4) and (
            self.terms[first] in _LINKS or self.terms[first] in ("量", "幅", "很", "多", "不", "少")
        ):
            first += 1
        if first >= sentence.stop or not self._is_noun(first):
            first = place + 1
        last = first
        while last < min(sentence.stop, first + _LONGEST_COMPOUND) and self._is_noun(last):
            last += 1
        role = "attributive" if first == place + 1 else f"after {self.terms[place + 1]}"
        for end in range(last, first, -1):
            yield self._target(first, end, role)

    def _preceding(self, place: int, sentence: range) -> Iterator[Target]:
        """The nouns to the left, nearest first, less the standard of a comparison (比旧款)."""
        start = max(sentence.start, place - _FARTHEST)
        role, last = "predicative", place - 1
        clause = []
        for other in range(last, start - 1, -1):
            if self.terms[other] in PAUSES:
                break
            clause.append(other)
        comparison = next((n for n in clause if self.terms[n] in ("比", "没有", "不如")), None)
        skipped = range(comparison + 1, place) if comparison is not None else range(0)
        standards = []
        while last >= start:
            term = self.terms[last]
            if term in PAUSES:
                if role == "earlier clause":
                    break
                role = "earlier clause"
            elif self._is_noun(last):
                first = last
                while first > max(start, last - _LONGEST_COMPOUND + 1) and self._is_noun(first - 1):
                    first -= 1
                for end in range(last + 1, first, -1):
                    if last in skipped:
                        standards.append(self._target(first, end, "standard"))
                    else:
                        yield self._target(first, end, role if end > last else _farther(role))
                last = first
                role = role if first in skipped else _farther(role)
            elif term not in MODIFIERS and term not in _LINKS and last not in skipped:
                role = role if last == comparison else _farther(role)
            last -= 1
        yield from standards

    def _target(self, first: int, end: int, role: str) -> Target:
        words = range(self.words[first].start, self.words[end - 1].stop)
        return self.make(words, self.terms[first:end], role)


def _farther(role: str) -> str:
    return "distant" if role == "predicative" else role
