"""A copy of a batch's dependency parse that may be mended, and the plainest questions about it."""

import numpy as np
from spacy.strings import get_string_id

from ..batch import Batch
from .lexicon import bundled_lexicon, word_set

STEPS = 12
"""No walk over the tree is longer, which keeps a run-on sentence linear."""

NOMINAL = frozenset(("NOUN", "PROPN", "PRON", "NUM"))
VERBAL = frozenset(("VERB", "AUX"))
PREPOSITIONAL = frozenset(("prep", "agent", "dative"))
SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass"))
# With a curly apostrophe, the parser often takes one of these for the subject.
_CLITICS = frozenset(("n't", "'s", "'m", "'re", "'ve", "'d", "'ll"))
_TIMES = word_set(
    "monday tuesday wednesday thursday friday saturday sunday january february march april may "
    "june july august september october november december today yesterday tomorrow day week month "
    "year hour minute decade time moment night morning afternoon evening weekend least"
)


class Parse:
    def __init__(self, batch: Batch) -> None:
        self.batch, self.lowers = batch, batch.lowers
        self.heads, self.deps, self.children = batch.heads[:], batch.deps[:], batch.children[:]
        self.lemmas, self.pos, self.tags = batch.lemmas[:], batch.pos[:], batch.tags[:]
        self.lexicon = bundled_lexicon()
        self._sentence_of = batch.sentence_of.item
        self._slots: dict[int, dict[str, int]] = {}

    def words_with(self, attribute: int, *values: str) -> list[int]:
        """The words to which spaCy gave one of these values."""
        hashes = np.array(list(map(get_string_id, values)), np.uint64)
        return (self.batch.column(attribute) == hashes[:, None]).any(axis=0).nonzero()[0].tolist()

    def sentence(self, word: int) -> range:
        return self.batch.sentences[self._sentence_of(word)]

    def neighbour(self, word: int, offset: int) -> str:
        """The word so far away in lower case, or nothing beyond the sentence."""
        return self.lowers[word + offset] if word + offset in self.sentence(word) else ""

    def slots(self, word: int) -> dict[str, int]:
        """The last dependent in each relation; every kind of subject is under "subject" too."""
        slots = self._slots.get(word)
        if slots is None:
            slots = self._slots[word] = {}
            for child in self.children[word]:
                dep = self.deps[child]
                slots[dep] = child
                if dep in SUBJECTS and self.lowers[child] not in _CLITICS:
                    slots["subject"] = child
        return slots

    def is_time(self, noun: int) -> bool:
        is_time = self.lemmas[noun] in _TIMES or self.lowers[noun].isdigit()
        return is_time and not (self.deps[noun - 1] == "compound" and self.heads[noun - 1] == noun)
