"""Finds the negation, "too", "enough" or wish that bears on English words."""

from itertools import pairwise

from ...batch import Batch
from ..shifts import Shift
from . import negation
from .negation import FARTHEST, Negation, word_set

_EXCESSES = word_set("too overly excessively")
_TRIGGERS = negation.TRIGGERS | _EXCESSES | word_set("enough insufficiently needs if")
_TRIGGERS |= word_set("wish wishes wished wishing could should would 'd")
_WARNINGS = [["do", negator, verb] for negator in ("not", "n't") for verb in ("waste", "bother")]
"""To be told "don't waste your money" is no praise."""
_LIKING = word_set("like liked love loved prefer preferred")
_CHANGEABLE = word_set("be use make do have")


class Shifters:
    """The shifters of one batch. A sentence without any costs one set operation."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self._sentence_of = batch.sentence_of.item
        self._scopes: dict[int, Scope | None] = {}

    def __call__(self, words: range, sign: float = 0) -> Shift:
        number = self._sentence_of(words.start)
        if number not in self._scopes:
            sentence = self.batch.sentences[number]
            plain = _TRIGGERS.isdisjoint(self.batch.lowers[sentence.start : sentence.stop])
            self._scopes[number] = None if plain else Scope(self.batch, sentence)
        scope = self._scopes[number]
        return scope.shift(words, sign) if scope else Shift.NONE


class Scope(Negation):
    """All the shifters of one sentence."""

    def shift(self, words: range, sign: float) -> Shift:
        word = words.start
        if len(words) > 1:
            word = next((w for w in reversed(words) if self.heads[w] not in words), word)
        negated, pos = self.denies(words, word), self.batch.pos[word]
        if self._says_too(words.start) and pos != "VERB":
            return Shift.NO_EXCESS if negated else Shift.EXCESS
        if pos in ("ADJ", "ADV") or self.deps[word] in ("acomp", "amod") or self._is_enough(word):
            return self._degree_shift(word, negated, sign)
        if self._around(word, -2, 1) in _WARNINGS and self.text(word - 3) not in (
            "i",
            "we",
            "they",
        ):
            return Shift.NONE
        if negated and pos == "VERB" and sign > 0 and "enough" in self._around(word, 1, 4):
            return Shift.NONE  # "I can't praise it enough"
        return Shift.NEGATION if negated else Shift.NONE

    def _around(self, word: int, first: int, stop: int) -> list[str]:
        sentence = self.sentence
        return self.lowers[max(word + first, sentence.start) : min(word + stop, sentence.stop)]

    def _degree_shift(self, word: int, negated: bool, sign: float) -> Shift:
        previous = self.text(word - 1)
        if previous == "insufficiently":
            return Shift.LACK
        if self._is_enough(word) and sign >= 0:
            return Shift.LACK if negated else Shift.ENOUGH
        comparative = self.batch.tags[word] in ("JJR", "RBR") or previous == "more"
        if negated and self._is_unsurpassed(word, comparative):
            return Shift.NONE
        if self._is_wished(word, comparative):
            # "It could be worse" is faint praise, "I wish it weren't so ugly" a complaint.
            return Shift.NEGATION if sign < 0 and comparative and not negated else Shift.WISH
        return Shift.NEGATION if negated else Shift.NONE

    def _is_enough(self, word: int) -> bool:
        return self.text(word + 1) == "enough" and self.batch.pos[word] != "VERB"

    def _says_too(self, word: int) -> bool:
        previous = self.text(word - 1)
        if previous in ("and", "or") and self.heads[word] == word - 2:  # "too big and heavy"
            word -= 2
        elif previous in ("much", "many", "darn", "damn"):
            word -= 1
        # "Only too glad" is no excess, and in "I too love it" the word means "also".
        return self.text(word - 1) in _EXCESSES and self.text(word - 2) not in ("only", "i", "we")

    def _is_unsurpassed(self, word: int, comparative: bool) -> bool:
        """Whether the words affirm what they seem to deny: couldn't be happier, never so low."""
        earlier = self._around(word, -7, 0)
        if "never" in earlier and (comparative or not {"so", "such"}.isdisjoint(earlier[-2:])):
            return True
        return comparative and not {"could", "ca", "can", "nothing"}.isdisjoint(earlier)

    def _is_wished(self, word: int, comparative: bool) -> bool:
        earlier = self._around(word, -FARTHEST, 0)
        pairs = set(pairwise(earlier))
        conditional = "would" in earlier or "'d" in earlier
        if comparative and conditional and not _LIKING.isdisjoint(earlier[-7:]):
            return "but" not in earlier[-7:]
        if self.deps[word] == "conj" and self.text(word - 1) == "and":
            word = self.heads[word]
        *_, verb = self.path(word)
        if verb == word or self.batch.pos[verb] not in ("AUX", "VERB"):
            return False
        lemma, governor = self.batch.lemmas[verb], self.heads[verb]
        helpers = {self.lowers[child] for child in self.children(verb) if child < word}
        if self.batch.lemmas[governor] == "wish" and self.deps[verb] == "ccomp":
            return comparative or self.deps[word] != "advmod"
        if ("if", "only") in pairs and ("if" in helpers or verb == governor):
            return True
        if not comparative:
            return False
        if "if" in helpers:  # "It would be perfect if it were lighter"
            return any(self.lowers[child] in ("would", "'d") for child in self.children(governor))
        needed = lemma == "be" and self.lowers[governor] == "needs"
        return needed or (lemma in _CHANGEABLE and not helpers.isdisjoint(("could", "should")))
