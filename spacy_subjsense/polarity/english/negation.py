"""The scope of English negation: from a negator down the parse, but never out of its clause."""

from collections.abc import Iterator

from ...batch import Batch


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


NOTS = word_set("not n't nt 't")
ADVERBS = NOTS | word_set("never hardly barely scarcely rarely seldom nowhere less least")
PRONOUNS = word_set("nobody noone none nothing")
DETERMINERS = word_set("no neither zero")
NEGATORS = ADVERBS | PRONOUNS | DETERMINERS | word_set("nor without")
FAILURES = word_set("fail fails failed failing lack lacks lacked lacking unable")
TRIGGERS = NEGATORS | FAILURES | word_set("far anything t")
"""A sentence without any of these denies nothing."""
SUBJECTS = word_set("nsubj nsubjpass")

_NOT_DENIED = word_set("only merely doubt wonder question denying matter but")
"""After a negator these make an idiom that denies nothing."""
_DENYING_PAIRS = frozenset(
    {("anything", "but"), ("far", "from"), ("less", "than"), ("no", "means"), ("'", "t")}
)
_LIGHT_VERBS = word_set(
    "be have get see find make offer provide give cause experience notice encounter take need feel "
    "show produce leave require do add hold hear expect receive create pose deserve bring mean lack"
)
_RAISING_VERBS = word_set(
    "think believe say find call consider feel suppose expect seem appear look sound make tend go "
    "get manage prove keep describe fail able unable"
)
_QUANTITIES = word_set("much lot lack lacking sign kind")
_DEFINITE = word_set("the this that these those my your his her its our their such")
_COMPLEMENTS = word_set("acomp attr oprd advmod compound npadvmod")
_CLAUSE_ENDS = word_set(". ! ? ; : ... -- — – but yet because")
_INVERTED = word_set("it that this he she they")
_DEGREES = word_set("much very all that so as too overly quite terribly particularly nearly")

_LONGEST_PATH = 6
FARTHEST = 20
"""No shifter reaches over more words than this, which also keeps the time linear."""


class Negation:
    """The negators of one sentence."""

    def __init__(self, batch: Batch, sentence: range) -> None:
        self.batch, self.sentence = batch, sentence
        self.lowers, self.deps, self.heads = batch.lowers, batch.deps, batch.heads
        self._negators: dict[int, list[int]] = {}
        for word in sentence:
            if self.lowers[word] in TRIGGERS:
                for denied in self._denied_by(word):
                    self._negators.setdefault(denied, []).append(word)

    def denies(self, words: range, head: int) -> bool:
        """Whether an odd number of negators outside some words bear on their head."""
        negators = {
            negator
            for node in (self.path(head) if self._negators else ())
            for negator in self._negators.get(node, ())[:FARTHEST]
            if negator not in words and self._reaches(negator, head)
        }
        negators.update(self._adjacent_negator(words.start))
        return len(negators) % 2 == 1

    def text(self, word: int) -> str:
        """A word in lower case, or nothing beyond the sentence."""
        return self.lowers[word] if word in self.sentence else ""

    def children(self, word: int) -> tuple[int, ...]:
        return self.batch.children[word][:FARTHEST]

    def path(self, word: int) -> Iterator[int]:
        """The word and the heads whose denial is its denial too. The path ends with the clause."""
        for _ in range(_LONGEST_PATH):
            yield word
            head = self.heads[word]
            if head == word or head not in self.sentence or not self._passes(word, head):
                return
            word = head

    def _denied_by(self, word: int) -> Iterator[int]:
        lower, head = self.lowers[word], self.heads[word]
        previous, following = self.text(word - 1), self.text(word + 1)
        if following in _NOT_DENIED or (following == "just" and lower in NOTS):
            return
        if lower in ADVERBS:
            asks = lower in NOTS and following in _INVERTED and self.deps[word + 1] in SUBJECTS
            if not asks and previous not in ("at", "or", "why") and following != "than":
                yield head
        elif lower in PRONOUNS and following not in ("short", "less"):
            yield from self._with_verb(word)
        elif lower in DETERMINERS and self.deps[word] != "intj" and following != "less":
            yield from self._with_verb(head)
            if self.lowers[head] == "longer":
                yield self.heads[head]
        elif lower == "nor" and following and self.batch.pos[word + 1] == "AUX":
            yield word + 1 if self.deps[word + 1] != "aux" else self.heads[word + 1]
        elif lower in ("without", "lack") or (lower in FAILURES and self.batch.pos[word] != "NOUN"):
            yield word
        elif (lower, following) == ("far", "from") and previous not in ("not", "too", "so"):
            yield word + 1

    def _with_verb(self, noun: int) -> Iterator[int]:
        """A denied subject denies its verb, and so does "nothing" as the object."""
        yield noun
        dep = self.deps[noun]
        if dep in SUBJECTS or (dep == "dobj" and self.lowers[noun] in PRONOUNS):
            yield self.heads[noun]

    def _reaches(self, negator: int, word: int) -> bool:
        if negator > word:  # "I like nothing"
            return self.lowers[negator] in PRONOUNS and self.heads[negator] == word
        if not negator < word <= negator + FARTHEST:
            return False
        if self.lowers[negator] == "far" and self.batch.pos[word] == "NOUN":  # "far from the noise"
            return not self._is_definite(word)
        first = negator + 1 + (self.lowers[negator + 1] == "yet")
        return not any(map(self._ends_clause, range(first, word)))

    def _ends_clause(self, word: int) -> bool:
        if self.lowers[word] == "-":
            return self.batch.char_ends[word - 1] < self.batch.char_starts[word]
        return self.lowers[word] in _CLAUSE_ENDS

    def _adjacent_negator(self, word: int) -> Iterator[int]:
        """A negator just before the word counts, wherever the parser has hung it."""
        other = word - 1
        while other > word - 4 and self.text(other) in _DEGREES:
            other -= 1
        previous, lower = self.text(other - 1), self.text(other)
        if (previous, lower) in _DENYING_PAIRS:
            yield other - 1
        elif lower in NOTS and previous not in ("or", "why") and self.text(word) not in _NOT_DENIED:
            yield other

    def _passes(self, word: int, head: int) -> bool:
        dep, lemma = self.deps[word], self.batch.lemmas[head]
        if dep in _COMPLEMENTS:
            return True
        if dep == "amod":
            return self.deps[head] == "attr" or not self._is_definite(head)
        if dep == "dobj":
            return lemma in _LIGHT_VERBS and (lemma == "lack" or not self._is_definite(word))
        if dep in ("xcomp", "ccomp"):
            return lemma in _RAISING_VERBS
        if dep in ("pobj", "pcomp"):
            return self.lowers[head] in ("without", "of", "from", "as", "in")
        if dep == "prep":
            return lemma in _QUANTITIES and self.lowers[word] in ("of", "in")
        if dep == "conj" and word - head < FARTHEST:
            joined = not {"or", "nor"}.isdisjoint(self.lowers[head:word])
            return joined and not any(self.deps[child] in SUBJECTS for child in self.children(word))
        return False

    def _is_definite(self, noun: int) -> bool:
        return any(self.lowers[child] in _DEFINITE for child in self.children(noun))
