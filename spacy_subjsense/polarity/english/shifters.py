"""Finds the negation, "too", "enough" or wish that bears on an English word."""

from collections.abc import Iterator

from ...batch import Batch
from ..shifts import Shift


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NOTS = _words("not n't nt")
NEGATIVE_ADVERBS = NOTS | _words("never hardly barely scarcely rarely seldom nowhere less least")
NEGATIVE_PRONOUNS = _words("nobody noone none nothing")
NEGATIVE_DETERMINERS = _words("no neither zero")
FAILURES = _words("fail fails failed failing lack lacks lacked lacking unable")
NEGATORS = NEGATIVE_ADVERBS | NEGATIVE_PRONOUNS | NEGATIVE_DETERMINERS | _words("nor without")
_IDIOM_ENDS = _words("from but")
_WISHING = _words("wish wishes wished wishing prefer preferred if could should would 'd")
_TRIGGERS = NEGATORS | FAILURES | _IDIOM_ENDS | _WISHING | _words("too overly excessively enough")
_TRIGGERS |= _words("insufficiently needs")

_NOT_DENIED = _words("only merely doubt wonder question denying matter but")
"""After a negator these make an idiom that denies nothing."""
_LIGHT_VERBS = _words(
    "be have get see find make offer provide give cause experience notice encounter take need feel "
    "show produce leave require do add hold hear expect receive create pose deserve bring mean lack"
)
_RAISING_VERBS = _words(
    "think believe say find call consider feel suppose expect seem appear look sound make tend go "
    "get manage prove keep describe fail able unable"
)
_DEFINITE = _words("the this that these those my your his her its our their such")
_SUBJECTS = _words("nsubj nsubjpass")
_COMPLEMENTS = _words("acomp attr oprd advmod compound npadvmod")
_CLAUSE_ENDS = _words(". ! ? ; ... but yet")
_COMPARATIVES = _words("JJR RBR")
_INVERTED = _words("it that this he she they")
_BETWEEN = _words("much very all that so quite terribly particularly nearly darn damn")

_LONGEST_PATH = 6
_FARTHEST = 20
"""No shifter reaches over more words than this, which also keeps the time linear."""


class Shifters:
    """The shifters of one batch. A sentence without any costs one set operation."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.lowers, self.deps, self.heads = batch.lowers, batch.deps, batch.heads
        self._sentence_of = batch.sentence_of.item
        self._denials: dict[int, dict[int, list[int]] | None] = {}

    def __call__(self, words: range, sign: float = 0) -> Shift:
        number = self._sentence_of(words.start)
        sentence = self.batch.sentences[number]
        if number not in self._denials:
            plain = _TRIGGERS.isdisjoint(self.lowers[sentence.start : sentence.stop])
            self._denials[number] = None if plain else self._find_denials(sentence)
        denials = self._denials[number]
        if denials is None:
            return Shift.NONE

        word = next((w for w in reversed(words) if self.heads[w] not in words), words.start)
        path = list(self._path(word, sentence))
        before = self.lowers[max(words.start - 4, sentence.start) : words.start][::-1]
        negators = {
            negator
            for node in path
            for negator in denials.get(node, ())[-3:]
            if negator not in words and self._reaches(negator, word)
        }
        negators.update(self._adjacent_negator(words.start, before))
        negated = len(negators) % 2 == 1

        if self.batch.pos[word] not in ("ADJ", "ADV") and self.deps[word] not in ("acomp", "amod"):
            enough = self.lowers[word + 1 : min(word + 4, sentence.stop)]
            if negated and sign > 0 and "enough" in enough and self.batch.pos[word] == "VERB":
                return Shift.NONE  # "I can't praise it enough"
            return Shift.NEGATION if negated else Shift.NONE
        return self._degree_shift(word, path, before, negated, sign, sentence)

    def _degree_shift(
        self,
        word: int,
        path: list[int],
        before: list[str],
        negated: bool,
        sign: float,
        within: range,
    ) -> Shift:
        if _says_too(before) or self._shares_too(word, within):
            return Shift.NO_EXCESS if negated else Shift.EXCESS
        if before[:1] == ["insufficiently"]:
            return Shift.LACK
        if word + 1 < within.stop and self.lowers[word + 1] == "enough":
            return (
                Shift.LACK if negated and sign >= 0 else Shift.NEGATION if negated else Shift.ENOUGH
            )
        comparative = self.batch.tags[word] in _COMPARATIVES or before[:1] == ["more"]
        if negated and self._is_unsurpassed(word, comparative, before, within):
            return Shift.NONE
        if self._is_wished(word, path, comparative, within):
            # "It could be worse" is faint praise, "I wish it weren't so ugly" a complaint.
            return Shift.NEGATION if sign < 0 and comparative and not negated else Shift.WISH
        return Shift.NEGATION if negated else Shift.NONE

    def _find_denials(self, sentence: range) -> dict[int, list[int]]:
        """For each word that is denied outright, its negators."""
        denials: dict[int, list[int]] = {}
        for word in sentence:
            if self.lowers[word] in _TRIGGERS:
                for denied in self._denied_by(word, sentence):
                    denials.setdefault(denied, []).append(word)
        return denials

    def _denied_by(self, word: int, sentence: range) -> Iterator[int]:
        lower, head = self.lowers[word], self.heads[word]
        following = self.lowers[word + 1] if word + 1 < sentence.stop else ""
        previous = self.lowers[word - 1] if word > sentence.start else ""
        if following in _NOT_DENIED or (following == "just" and lower in NOTS):
            return
        if lower in NEGATIVE_ADVERBS:
            asks = lower in NOTS and following in _INVERTED and self.deps[word + 1] in _SUBJECTS
            if not asks and previous not in ("at", "or", "why") and following != "than":
                yield head
        elif lower in NEGATIVE_PRONOUNS:
            if following not in ("short", "less"):
                yield from self._with_verb(word)
        elif lower in NEGATIVE_DETERMINERS and self.deps[word] != "intj":
            yield from self._with_verb(head)
            if self.deps[head] in ("advmod", "neg"):  # "no longer"
                yield self.heads[head]
        elif lower == "nor" and following and self.batch.pos[word + 1] == "AUX":
            yield word + 1 if self.deps[word + 1] != "aux" else self.heads[word + 1]
        elif lower == "without" or lower in FAILURES or (previous, lower) == ("far", "from"):
            if self.batch.pos[word] != "NOUN" or lower == "lack":
                yield word

    def _with_verb(self, noun: int) -> Iterator[int]:
        yield noun
        if self.deps[noun] in _SUBJECTS or self.lowers[noun] in NEGATIVE_PRONOUNS:
            if self.deps[noun] in _SUBJECTS or self.deps[noun] == "dobj":
                yield self.heads[noun]

    def _reaches(self, negator: int, word: int) -> bool:
        if negator > word:  # "I like nothing"
            return self.lowers[negator] in NEGATIVE_PRONOUNS and self.heads[negator] == word
        between = self.lowers[negator + 1 : min(word, negator + _FARTHEST)]
        if between[:1] == ["yet"]:
            del between[0]
        return negator < word <= negator + _FARTHEST and _CLAUSE_ENDS.isdisjoint(between)

    def _adjacent_negator(self, word: int, before: list[str]) -> Iterator[int]:
        """A negator just before the word counts, wherever the parser has hung it."""
        for distance, lower in enumerate(before, 1):
            previous = before[distance] if distance < len(before) else ""
            if lower in NOTS or (previous, lower) in (("anything", "but"), ("far", "from")):
                if self.lowers[word] not in _NOT_DENIED and previous not in ("or", "why"):
                    yield word - distance
            if lower not in _BETWEEN and lower not in ("too", "overly"):
                return

    def _path(self, word: int, sentence: range) -> Iterator[int]:
        """The word and the heads whose denial is its denial too. The path ends with the clause."""
        for _ in range(_LONGEST_PATH):
            yield word
            head = self.heads[word]
            if head == word or head not in sentence or not self._passes(word, head):
                return
            word = head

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
            quantity = (
                lemma in ("much", "lot", "lack", "sign", "kind") or self.lowers[head] == "lacking"
            )
            return quantity and self.lowers[word] in ("of", "in")
        if dep == "conj" and word - head < _FARTHEST:
            joined = not {"or", "nor"}.isdisjoint(self.lowers[head:word])
            return joined and not any(self.deps[w] in _SUBJECTS for w in self._near_children(word))
        return False

    def _near_children(self, word: int) -> tuple[int, ...]:
        return self.batch.children[word][:_FARTHEST]

    def _is_definite(self, noun: int) -> bool:
        return any(self.lowers[child] in _DEFINITE for child in self._near_children(noun))

    def _shares_too(self, word: int, sentence: range) -> bool:
        """ "Too big and heavy"."""
        return (
            word - 3 >= sentence.start
            and self.lowers[word - 3] == "too"
            and self.lowers[word - 1] in ("and", "or")
            and self.heads[word] == word - 2
        )

    def _is_unsurpassed(
        self, word: int, comparative: bool, before: list[str], within: range
    ) -> bool:
        """ "Couldn't be happier" and "never been so low" affirm what they seem to deny."""
        earlier = self.lowers[max(word - 7, within.start) : word]
        if "never" in earlier and (
            comparative or not {"so", "such", "this"}.isdisjoint(before[:2])
        ):
            return True
        return comparative and not {"could", "ca", "can", "nothing"}.isdisjoint(earlier)

    def _is_wished(self, word: int, path: list[int], comparative: bool, within: range) -> bool:
        if self.deps[word] == "conj" and self.lowers[word - 1] == "and" and len(path) == 1:
            path = list(self._path(self.heads[word], within))
        verb = path[-1]
        if verb == word or self.batch.pos[verb] not in ("AUX", "VERB"):
            return False
        helpers = {self.lowers[w] for w in self._near_children(verb) if w < word}
        lemma, governor = self.batch.lemmas[verb], self.batch.lemmas[self.heads[verb]]
        if (
            governor == "wish"
            and verb != self.heads[verb]
            and self.deps[verb] in ("ccomp", "xcomp")
        ):
            return self.deps[word] != "advmod" or comparative
        if {"if", "only"} <= helpers:
            return True
        if not comparative:
            return False
        if "would" in helpers or "'d" in helpers:
            return lemma in ("like", "prefer", "love")
        if "if" in helpers:  # "It would be perfect if it were lighter"
            return any(
                self.lowers[w] in ("would", "'d") for w in self._near_children(self.heads[verb])
            )
        if lemma == "be" and governor == "need":
            return True
        return lemma in ("be", "use", "make", "do", "have") and bool(helpers & {"could", "should"})


def _says_too(before: list[str]) -> bool:
    if before[:1] in (["much"], ["many"], ["darn"], ["damn"]):
        before = before[1:]
    return before[:1] in (["too"], ["overly"], ["excessively"]) and before[1:2] != ["only"]
