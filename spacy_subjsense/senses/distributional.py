"""Wiebe and Mihalcea's (2006) sense scores, from similar words in subjective expressions."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

import numpy as np
from spacy.tokens import Doc, Span

from ..errors import SetupError
from ..inventory import Inventory
from .glossary import Glossary

Word = tuple[str, str]
"""A lower-case lemma, and "n" or "v"."""

PARTS_OF_SPEECH = {"NOUN": "n", "VERB": "v"}
"""Only these have the hierarchy that Jiang and Conrath's similarity needs."""
SIMILAR_WORDS = (100, 160)
"""The two sizes of the set of distributionally similar words that the paper tries."""
LEAST_DISTANCE = 0.1
"""Stands in for a distance of 0, whose similarity would be infinite."""


@dataclass
class Instances:
    """How often each word of a corpus stands inside and outside subjective expressions."""

    inside: Counter[Word] = field(default_factory=Counter)
    outside: Counter[Word] = field(default_factory=Counter)

    def add(self, text: Doc | Span, expressions: Sequence[tuple[int, int]]) -> None:
        """Count a tagged and lemmatised text. Offsets are characters from the text's start."""
        for token in text:
            if pos := PARTS_OF_SPEECH.get(token.pos_):
                place = token.idx - text[0].idx
                marked = any(start <= place < end for start, end in expressions)
                (self.inside if marked else self.outside)[token.lemma_.lower(), pos] += 1

    def __contains__(self, word: Word) -> bool:
        return word in self.inside or word in self.outside


class JiangConrath:
    """Jiang and Conrath's (1997) similarity, from one sense to many at once."""

    def __init__(self, ancestors: Sequence[Sequence[int]], content: np.ndarray) -> None:
        """`ancestors` include the sense itself, and `content` is its information content."""
        self._content = content
        width = max(map(len, ancestors))
        self._ancestors = np.array(
            [[*rows] + [rows[0]] * (width - len(rows)) for rows in ancestors]
        )

    def __call__(self, senses: Sequence[int], others: Sequence[int]) -> np.ndarray:
        """One row for each of `senses`, and one column for each of `others`."""
        theirs = self._ancestors[others]
        content, shared = np.zeros(len(self._content)), []
        for own in self._ancestors[senses]:
            content[own] = self._content[own]
            shared.append(content[theirs].max(axis=1))
            content[own] = 0
        distances = self._content[senses, None] + self._content[others] - 2 * np.array(shared)
        return 1 / distances.clip(min=LEAST_DISTANCE)


@dataclass(frozen=True)
class SenseScorer:
    inventory: Inventory
    similarity: JiangConrath
    thesaurus: Mapping[Word, Sequence[str]]
    """Each word's distributionally similar words, the closest first."""
    instances: Instances

    def word_scores(self, word: Word, top: int, *, selected: bool) -> dict[int, float]:
        """Scores from -1 (objective) to 1 by row, for the word's senses that have evidence.

        With `selected`, a similar word counts for its closest sense alone.
        """
        pos = word[1]
        senses = self.inventory.senses_of(*word)
        similar = {
            (lemma, pos): rows
            for lemma in self.thesaurus.get(word, ())[:top]
            if (lemma, pos) in self.instances and (rows := self.inventory.senses_of(lemma, pos))
        }
        if not senses or not similar:
            return {}
        starts = np.cumsum([0, *map(len, similar.values())])[:-1]
        pairs = self.similarity(senses, [row for rows in similar.values() for row in rows])
        best = np.maximum.reduceat(pairs, starts, axis=1)
        weights = best / best.sum(axis=0)
        if selected:
            weights *= np.arange(len(senses))[:, None] == best.argmax(axis=0)
        inside = weights @ [self.instances.inside[other] for other in similar]
        outside = weights @ [self.instances.outside[other] for other in similar]
        return {
            row: float((yes - no) / (yes + no))
            for row, yes, no in zip(senses, inside, outside, strict=True)
            if yes + no
        }

    def synset_scores(self, rows: Iterable[int], top: int, *, selected: bool) -> np.ndarray:
        """Each synset's mean score over its lemmas; NaN where none of them has evidence."""
        scores_of = cache(partial(self.word_scores, top=top, selected=selected))
        means = []
        for row in rows:
            by_word = map(scores_of, sorted(words_of(self.inventory, row)))
            scores = [by_row[row] for by_row in by_word if row in by_row]
            means.append(np.mean(scores) if scores else np.nan)
        return np.array(means)


def as_features(scores: np.ndarray) -> np.ndarray:
    """Two columns for a sense classifier: the score, and whether there is one."""
    return np.column_stack([np.nan_to_num(scores), ~np.isnan(scores)])


def words_of(inventory: Inventory, row: int) -> set[Word]:
    lemmas, pos = inventory.synonyms[row].lower().split(), inventory.ids[row][-1]
    return {(lemma.replace("_", " "), pos) for lemma in lemmas}


def read_thesaurus(words: Container[Word]) -> dict[Word, list[str]]:
    """These words' entries in Lin's (1998) thesaurus.

    NLTK's own reader parses every entry at once, which takes gigabytes.
    """
    thesaurus = {}
    for pos in PARTS_OF_SPEECH.values():
        for entry in _nltk_file("lin_thesaurus", f"sim{pos.upper()}.lsp").split("\n))\n"):
            head, _, lines = entry.partition("\n")
            word = head[1:].partition(" (desc")[0].strip('"'), pos
            if word in words:
                similar = re.findall(r'^"?(.+?)"?\t', lines, re.MULTILINE)
                thesaurus[word] = similar[: max(SIMILAR_WORDS)]
    return thesaurus


def read_information_content(glossary: Glossary) -> np.ndarray:
    """Each noun's and verb's information content in the British National Corpus, smoothed."""
    counts, totals = np.ones(len(glossary)), Counter[str]()
    for line in _nltk_file("wordnet_ic", "ic-bnc-add1.dat").splitlines()[1:]:
        key, count, *is_root = line.split()
        counts[glossary.row_of[f"{int(key[:-1]):08d}-{key[-1]}"]] = float(count)
        totals[key[-1]] += int(float(count)) if is_root else 0
    return np.log([totals[sense[-1]] or 1 for sense in glossary.ids]) - np.log(counts)


def _nltk_file(corpus: str, name: str) -> str:
    try:
        import nltk

        with nltk.data.find(f"corpora/{corpus}/{name}").open() as file:
            return file.read().decode("latin-1")
    except (ImportError, LookupError) as error:
        raise SetupError(
            f"This needs NLTK and its {corpus} data. Run `pip install nltk`, then "
            f"`python -m nltk.downloader {corpus}`."
        ) from error
