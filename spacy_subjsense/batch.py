"""Several Docs read once into flat arrays, which is all that the stages see of them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from spacy import attrs
from spacy.tokens import Doc

_FORM = [attrs.ORTH, attrs.LOWER, attrs.IS_UPPER, attrs.IS_SPACE]
_PLAIN = [*_FORM, attrs.SENT_START, attrs.IDX, attrs.LENGTH]
_PARSED = [*_PLAIN, attrs.LEMMA, attrs.POS, attrs.TAG, attrs.DEP, attrs.HEAD]
_COLUMN = {attribute: column for column, attribute in enumerate(_PARSED)}


class Batch:
    """The words of some Docs, numbered through from 0, and the sentences that they form.

    Whitespace tokens are not words, so a hard-wrapped text reads like a clean one, and a sentence
    of whitespace alone is not among the sentences. Lists are made on first use. With
    `parsed=False` only the words' own text and places are read.
    """

    def __init__(self, docs: Sequence[Doc], *, parsed: bool = True) -> None:
        self.docs = docs
        attributes = _PARSED if parsed else _PLAIN
        self._tokens = np.concatenate([doc.to_array(attributes) for doc in docs])
        sizes = np.fromiter(map(len, docs), np.int64, len(docs))
        self._doc_first_tokens = sizes.cumsum() - sizes
        self._doc_of_token = np.arange(len(docs)).repeat(sizes)
        self._filled_firsts = self._doc_first_tokens[sizes > 0]
        self._kept = (self._token_column(attrs.IS_SPACE) == 0).nonzero()[0]

        opens = self._token_column(attrs.SENT_START) == 1
        opens[self._filled_firsts] = True
        self._span_firsts = opens.nonzero()[0]
        span_of_word = (opens.cumsum() - 1)[self._kept]
        words_in_span = np.bincount(span_of_word, minlength=len(self._span_firsts))

        self.sentence_spans: np.ndarray = words_in_span.nonzero()[0]
        """For each sentence, its place in `spans`."""
        self.sentence_sizes: np.ndarray = words_in_span[self.sentence_spans]
        self.bounds: np.ndarray = np.concatenate(([0], self.sentence_sizes.cumsum()))
        """Sentence `s` is the words from `bounds[s]` up to `bounds[s + 1]`."""

    def __len__(self) -> int:
        return len(self._kept)

    @property
    def sentence_count(self) -> int:
        return len(self.sentence_sizes)

    @cached_property
    def sentences(self) -> list[range]:
        return [range(start, end) for start, end in pairwise(self.bounds.tolist())]

    @cached_property
    def sentence_of(self) -> np.ndarray:
        """For each word, its sentence."""
        return np.arange(self.sentence_count).repeat(self.sentence_sizes)

    @cached_property
    def doc_of(self) -> np.ndarray:
        """For each word, its Doc."""
        return self._doc_of_token[self._kept]

    @cached_property
    def doc_of_sentence(self) -> np.ndarray:
        return self.doc_of[self.bounds[:-1]]

    @cached_property
    def doc_bounds(self) -> list[int]:
        """Doc `d` is the words from `doc_bounds[d]` up to `doc_bounds[d + 1]`."""
        return [*self._kept.searchsorted(self._doc_first_tokens).tolist(), len(self)]

    @cached_property
    def token_of(self) -> np.ndarray:
        """For each word, its index in its Doc."""
        return self._kept - self._doc_first_tokens[self.doc_of]

    @cached_property
    def char_starts(self) -> np.ndarray:
        return self.column(attrs.IDX).view(np.int64)

    @cached_property
    def char_ends(self) -> np.ndarray:
        return self.char_starts + self.column(attrs.LENGTH).view(np.int64)

    @cached_property
    def spans(self) -> list[tuple[int, int, int]]:
        """Every Doc's `sents`, blank ones too: the Doc, the start and the length in characters."""
        firsts = self._span_firsts
        lasts = np.concatenate((firsts[1:], [len(self._tokens)]))[: len(firsts)] - 1
        places, lengths = self._token_column(attrs.IDX), self._token_column(attrs.LENGTH)
        starts = places[firsts]
        sizes = places[lasts] + lengths[lasts] - starts
        docs = self._doc_of_token[firsts]
        return list(zip(docs.tolist(), starts.tolist(), sizes.tolist(), strict=True))

    @cached_property
    def spaces(self) -> list[tuple[int, int]]:
        """The whitespace tokens: the Doc and the start in characters."""
        blank = self._token_column(attrs.IS_SPACE).nonzero()[0]
        starts = self._token_column(attrs.IDX)[blank]
        return list(zip(self._doc_of_token[blank].tolist(), starts.tolist(), strict=True))

    @cached_property
    def orths(self) -> np.ndarray:
        """Each word's hash, for look-ups that need no string."""
        return self.column(attrs.ORTH)

    @cached_property
    def words(self) -> list[str]:
        return self._strings(attrs.ORTH)

    @cached_property
    def lowers(self) -> list[str]:
        """The words in lower case, with straight apostrophes."""
        return [word.replace("\u2019", "'") for word in self._strings(attrs.LOWER)]

    @cached_property
    def lemmas(self) -> list[str]:
        """The lemmas in lower case; empty strings where the pipeline sets none."""
        return list(map(str.lower, self._strings(attrs.LEMMA)))

    @cached_property
    def pos(self) -> list[str]:
        return self._strings(attrs.POS)

    @cached_property
    def tags(self) -> list[str]:
        return self._strings(attrs.TAG)

    @cached_property
    def deps(self) -> list[str]:
        return self._strings(attrs.DEP)

    @cached_property
    def heads(self) -> list[int]:
        """Each word's head. A root, or a word that hangs from whitespace, is its own."""
        word_of_token = np.full(len(self._tokens), -1)
        word_of_token[self._kept] = np.arange(len(self))
        heads = word_of_token[self._kept + self.column(attrs.HEAD).view(np.int64)]
        return np.where(heads < 0, np.arange(len(self)), heads).tolist()

    @cached_property
    def children(self) -> list[tuple[int, ...]]:
        """Each word's dependents, from left to right."""
        found: dict[int, list[int]] = {}
        for word, head in enumerate(self.heads):
            if head != word:
                found.setdefault(head, []).append(word)
        children: list[tuple[int, ...]] = [()] * len(self)
        for head, words in found.items():
            children[head] = tuple(words)
        return children

    def word(self, index: int) -> str:
        """One word's text, without making the whole list."""
        return self.docs[self.doc_of[index]].vocab.strings[int(self.orths[index])]

    def column(self, attribute: int) -> np.ndarray:
        """One of spaCy's attributes for every word, as `Doc.to_array` gives it."""
        return self._token_column(attribute)[self._kept]

    def lacks(self, attribute: int) -> bool:
        """Whether some Doc with words has this attribute on none of them; for lemmas, not all."""
        is_set = self._token_column(attribute) != 0
        countable = self._token_column(attrs.IS_SPACE) == 0
        if attribute == attrs.LEMMA:
            # Without a lemmatizer, the attribute_ruler still gives a few words their lemmas.
            return not is_set[countable].all()
        if attribute == attrs.SENT_START:
            countable[self._filled_firsts] = False
        needing = np.bincount(self._doc_of_token[countable], minlength=len(self.docs))
        having = np.bincount(self._doc_of_token[countable & is_set], minlength=len(self.docs))
        return bool(((needing > 0) & (having == 0)).any())

    def _token_column(self, attribute: int) -> np.ndarray:
        return self._tokens[:, _COLUMN[attribute]]

    def _strings(self, attribute: int) -> list[str]:
        hashes = self.column(attribute).tolist()
        strings: list[str] = []
        for doc, (start, end) in zip(self.docs, pairwise(self.doc_bounds), strict=True):
            strings += map(doc.vocab.strings.__getitem__, hashes[start:end])
        return strings
