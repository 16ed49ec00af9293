"""Finds what an English adjective is said of."""

from collections.abc import Callable, Iterator, Sequence

from ...batch import Batch
from ..model import PolarityModel
from ..text import Target

_NOUNS = ("NOUN", "PROPN")
_SUBJECTS = ("nsubj", "nsubjpass")
_COPULAS = ("be", "get", "make", "keep", "stay", "feel", "look", "seem", "grow", "become")
_RELATIVES = ("which", "that", "who")
_LONGEST_COMPOUND = 4
_LONGEST_PATH = 6
_MOST_CHILDREN = 16

MakeTarget = Callable[[range | None, Sequence[str], str], Target]


class Targets:
    def __init__(self, batch: Batch, model: PolarityModel, make: MakeTarget) -> None:
        self.batch = batch
        self.lowers, self.pos, self.deps = batch.lowers, batch.pos, batch.deps
        self.heads = batch.heads
        self.carriers, self.known = model.carriers, model.orientations
        self.make = make

    def __call__(self, word: int, sentence: range) -> list[Target]:
        """The possible targets, in the order that the syntax favours."""
        found = list(self._attributive(word, sentence))
        if found:
            return found
        subjects = list(self._predicative(word, sentence))
        if not subjects and (noun := self._noun_before(word, sentence)) is not None:
            subjects = [self._compound(noun, sentence, "verbless")]
        return [*self._complement(word, subjects, sentence), *subjects]

    def _attributive(self, word: int, sentence: range) -> Iterator[Target]:
        """Each opening of the compound that follows: "high quality paper" is about quality."""
        first = word + 1
        if first < sentence.stop and self.lowers[first] == "-":
            first += 1
        if first >= sentence.stop or not self._is_nominal(first):
            head = self._modified(word)
            if head is None or not word < head < sentence.stop:
                return
            first = max(self._compound_start(head, sentence), word + 1)
            last = head
        elif self.deps[word] == "acomp" and self.heads[first] != word:
            return
        else:
            last = first
        while last + 1 < min(sentence.stop, first + _LONGEST_COMPOUND) and self._continues(last):
            last += 1
        for end in range(last, first - 1, -1):
            yield self._target(range(first, end + 1), "attributive", sentence)

    def _is_nominal(self, word: int) -> bool:
        return self.pos[word] in _NOUNS or self.deps[word] == "compound"

    def _continues(self, word: int) -> bool:
        inside = self.heads[word] > word and self.deps[word] in ("compound", "nmod", "amod")
        return inside and self._is_nominal(word + 1)

    def _modified(self, word: int) -> int | None:
        """The noun that a word modifies, by itself or as a conjunct."""
        for _ in range(_LONGEST_PATH):
            head = self.heads[word]
            if self.deps[word] not in ("amod", "conj", "nmod", "compound"):
                break
            if self.pos[head] in _NOUNS:
                return head if self.deps[word] != "conj" else None
            word = head
        return None

    def _predicative(self, word: int, sentence: range) -> Iterator[Target]:
        role = "adverbial" if self.deps[word] == "advmod" else "predicative"
        head = self.heads[word]
        if role == "adverbial" and self.batch.lemmas[head] in _COPULAS:
            role = "predicative"
        if role == "adverbial" and self.pos[head] == "VERB":
            yield self.make(range(head, head + 1), [self.batch.lemmas[head]], role)
        noun = self._subject(word)
        if noun is not None and noun in sentence:
            yield self._compound(noun, sentence, role)
            for other in self._children(noun, ("conj",)):
                yield self._compound(other, sentence, role)

    def _subject(self, word: int) -> int | None:
        for _ in range(_LONGEST_PATH):
            dep, head = self.deps[word], self.heads[word]
            subject = next(self._children(word, _SUBJECTS), None)
            if dep == "relcl" and (subject is None or self.lowers[subject] in _RELATIVES):
                return head
            if subject is not None or head == word:
                return subject
            if (
                dep in ("oprd", "advmod")
                and (thing := next(self._children(head, ("dobj",)), None)) is not None
            ):
                return thing
            if self.pos[head] in _NOUNS:
                return head if dep in ("amod", "appos", "acl") else None
            word = head
        return None

    def _noun_before(self, word: int, sentence: range) -> int | None:
        """ "Battery life: very short"."""
        for other in range(word - 1, max(word - 5, sentence.start - 1), -1):
            if self.pos[other] in _NOUNS:
                return other
            if self.pos[other] not in ("ADV", "PUNCT", "AUX", "PART", "SYM"):
                break
        return None

    def _complement(self, word: int, subjects: list[Target], sentence: range) -> Iterator[Target]:
        """ "Low in fat" is about the fat, and "hard to clean" about the cleaning."""
        if word + 2 >= sentence.stop:
            return
        link = self.lowers[word + 1]
        if link in ("in", "on"):
            for noun in self._children(word + 1, ("pobj",)):
                if next(self._children(noun, ("det", "poss")), None) is None:
                    yield self._compound(noun, sentence, "respect")
        elif link == "to" and self.pos[word + 2] == "VERB":
            if word > sentence.start and self.lowers[word - 1] == "too":
                return
            words = subjects[0].words if subjects else None
            yield self.make(words, [f"to {self.batch.lemmas[word + 2]}"], "infinitive")

    def _compound(self, noun: int, sentence: range, role: str) -> Target:
        if self.pos[noun] in ("PRON", "DET", "NUM"):
            return self.make(range(noun, noun + 1), (), "pronoun")
        return self._target(range(self._compound_start(noun, sentence), noun + 1), role, sentence)

    def _compound_start(self, noun: int, sentence: range) -> int:
        first = noun
        while first > max(sentence.start, noun - _LONGEST_COMPOUND + 1):
            joined = self.deps[first - 1] == "compound" or self.batch.tags[first - 1] in (
                "NN",
                "VBG",
            )
            if not joined or not first <= self.heads[first - 1] <= noun:
                break
            first -= 1
        # "Viral load" and "burn time" are compounds, whatever the tagger makes of them.
        phrase = f"{self.lowers[first - 1]} {self._lemma(noun)}"
        return first - (sentence.start < first == noun and phrase in self.known)

    def _target(self, words: range, role: str, sentence: range) -> Target:
        """A carrier takes its complement in: "level of noise" is read as "noise level"."""
        parts = [self._lemma(word) for word in words]
        link = words.stop
        if parts[-1] in self.carriers and link in sentence and self.lowers[link] in ("of", "in"):
            for noun in self._children(link, ("pobj",)):
                if link < noun < link + 2 * _LONGEST_COMPOUND and self.pos[noun] in _NOUNS:
                    inner = range(self._compound_start(noun, sentence), noun + 1)
                    parts = [*map(self._lemma, inner), parts[-1]]
                    return self.make(range(words.start, noun + 1), parts, role)
        return self.make(words, parts, role)

    def _lemma(self, word: int) -> str:
        """The lemmatizer leaves names alone, and would turn "waiting" into "wait" only at times."""
        return self.batch.lemmas[word] if self.pos[word] == "NOUN" else self.lowers[word]

    def _children(self, word: int, deps: Sequence[str]) -> Iterator[int]:
        return (c for c in self.batch.children[word][:_MOST_CHILDREN] if self.deps[c] in deps)
