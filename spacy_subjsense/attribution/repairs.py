"""Mends the parser's usual mistakes in a copy of the parse. The Docs are left as they are."""

import numpy as np
from spacy.attrs import DEP
from spacy.strings import get_string_id

from ..batch import Batch
from .lexicon import JUDGED, STIRS, bundled_lexicon

NOMINAL = frozenset(("NOUN", "PROPN", "PRON", "NUM"))
VERBAL = frozenset(("VERB", "AUX"))
LONGEST_MENDED = 30
"""A longer stretch with no verb is a list or a table, not a sentence that was misread."""

_PREMODIFIERS = frozenset(("det", "amod", "compound", "poss", "nummod", "nmod"))
_LINKING = frozenset(("prove", "remain", "seem", "become", "look", "sound", "appear"))
_SEPARATORS = frozenset(("-", "--", "–", "—", ":"))


def words_with(batch: Batch, attribute: int, *values: str) -> list[int]:
    hashes = np.array(list(map(get_string_id, values)), np.uint64)
    return (batch.column(attribute) == hashes[:, None]).any(axis=0).nonzero()[0].tolist()


class Parse:
    """The batch's lists, by word."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.lowers = batch, batch.lowers
        self.heads, self.deps, self.children = batch.heads[:], batch.deps[:], batch.children[:]
        self.lemmas, self.pos, self.tags = batch.lemmas[:], batch.pos[:], batch.tags[:]
        self.lexicon = bundled_lexicon()
        self._sentence_of = batch.sentence_of.item
        for word in words_with(batch, DEP, "ROOT", "dobj", "ccomp"):
            if self.deps[word] == "ROOT":
                self._mend_root(word)
            elif self.deps[word] in ("dobj", "ccomp"):
                self._mend_object(word)

    def sentence(self, word: int) -> range:
        return self.batch.sentences[self._sentence_of(word)]

    def _attach(self, word: int, head: int, dep: str) -> None:
        old, children = self.heads[word], self.children
        children[old] = tuple(child for child in children[old] if child != word)
        if head != word:
            children[head] = tuple(sorted((*children[head], word)))
        self.heads[word], self.deps[word] = head, dep

    def _make_verb(self, word: int) -> None:
        lower = self.lowers[word]
        self.pos[word], self.lemmas[word] = "VERB", self.lexicon.verb_lemmas[lower]
        self.tags[word] = "VBG" if lower.endswith("ing") else "VBP"

    def _mend_root(self, root: int) -> None:
        children, sentence = self.children[root], self.sentence(root)
        if self.pos[root] in VERBAL:
            if children and self.pos[sentence.start] == "PROPN":
                self._mend_dateline(root, sentence)
        elif self.lowers[root] in self.lexicon.verb_lemmas and any(
            self.deps[child] == "nsubj" for child in children
        ):
            self._make_verb(root)
        elif len(sentence) <= LONGEST_MENDED:
            verb = next((word for word in sentence[1:-1] if self._is_missed_verb(word)), None)
            if verb is not None:
                self._rebuild_around(verb, sentence)

    def _mend_dateline(self, root: int, sentence: range) -> None:
        """In "TOKYO (AP) - Japan protested" the city is not the subject."""
        lowers, first = self.lowers, self.children[root][0]
        for word in range(first + 1, min(root - 1, sentence.start + 12)):
            if lowers[word] in _SEPARATORS and self.deps[first] == "nsubj":
                is_city = self.batch.word(first).isupper() and lowers[word] != "-"
                if lowers[word - 1] == ")" or lowers[word] == "--" or is_city:
                    for noun in range(word + 1, min(root, word + LONGEST_MENDED)):
                        if self.deps[noun] == "appos" and self.heads[noun] < word:
                            self._attach(first, root, "dep")
                            self._attach(noun, root, "nsubj")
                            return

    def _is_missed_verb(self, word: int) -> bool:
        """A verb read as a noun or an adjective: "the delay angered voters", "unions slam offer"."""
        lexicon, lower, before = self.lexicon, self.lowers[word], word - 1
        lemma = lexicon.verb_lemmas.get(lower)
        if lemma is None or self.pos[before] not in NOMINAL or lower.endswith("ing"):
            return False
        if self.pos[word + 1] in ("PUNCT", "CCONJ", "VERB", "AUX") or self.lowers[word + 1] == "of":
            return False
        if self.pos[word] == "VERB" and self.deps[word] not in ("amod", "compound", "acl"):
            return False
        if self.lowers[word + 1] in ("by", "with", "about", "at") and lower.endswith("ed"):
            return False
        if lower == lemma and not self.lowers[before].endswith("s"):
            return False
        frame = lexicon.verbs[lemma]
        if frame.kind == JUDGED:
            return self.lowers[word + 1] in frame.prepositions
        if frame.kind == STIRS and self.pos[word + 1] != "ADP":
            return not frame.figurative
        return self.pos[before] == "PROPN" or bool(lexicon.holder_kind(self.lemmas[before]))

    def _rebuild_around(self, verb: int, sentence: range) -> None:
        """What is left of the verb becomes its subject, and what is right of it its complements."""
        heads, deps = self.heads, self.deps
        left = [w for w in range(sentence.start, verb) if heads[w] >= verb or heads[w] == w]
        right = [w for w in range(verb + 1, sentence.stop) if heads[w] <= verb or heads[w] == w]
        nouns = [word for word in left if self.pos[word] in NOMINAL]
        if not nouns:
            return
        self._make_verb(verb)
        self._attach(verb, verb, "ROOT")
        for word in left:
            if word < nouns[-1] and deps[word] in _PREMODIFIERS:
                self._attach(word, nouns[-1], deps[word])
            else:
                self._attach(word, verb, "nsubj" if word == nouns[-1] else "dep")
        for word in right:
            is_object = self.pos[word] in NOMINAL and word == right[0]
            self._attach(word, verb, "dobj" if is_object else deps[word].replace("ROOT", "dep"))

    def _mend_object(self, word: int) -> None:
        verb = self.heads[word]
        if self.pos[verb] != "VERB":
            if self.deps[word] == "dobj" and self.lowers[verb] in self.lexicon.verb_lemmas:
                self._make_verb(verb)
        elif self.lemmas[verb] in _LINKING and self.deps[word] == "dobj":
            self.deps[word] = "attr"
        elif self.lemmas[verb] in self.lexicon.labelling and word > verb:
            if len(self.children[verb]) <= LONGEST_MENDED:
                self._mend_label(verb, word)

    def _mend_label(self, verb: int, label: int) -> None:
        """For "labelled the plan a joke" read as two objects, and "found the plot dull" as one."""
        deps, noun = self.deps, label - 1
        for child in self.children[verb]:
            if verb < child < label and deps[child] in ("dobj", "dative") and deps[label] == "dobj":
                deps[child], deps[label] = "dobj", "oprd"
                return
        is_adjective = self.pos[label] == "ADJ" or self.lowers[label] in self.lexicon.adjectives
        if is_adjective and deps[noun] in ("compound", "nmod") and self.heads[noun] == label:
            for child in self.children[label][:LONGEST_MENDED]:
                if child < noun:
                    self._attach(child, noun, deps[child])
            self._attach(noun, verb, "dobj")
            deps[label], self.pos[label] = "oprd", "ADJ"
