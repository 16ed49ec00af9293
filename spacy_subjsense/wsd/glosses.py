"""What WordNet itself teaches: a description of each sense, and tagged text in its glosses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.sparse import csr_array
from sklearn.decomposition import PCA
from spacy.lang.en.stop_words import STOP_WORDS

from ..corpora.wordnet import Synset, all_synsets, wordnet
from ..inventory import PARTS_OF_SPEECH, Inventory
from ..senses.relations import Relations
from .model import contested_senses
from .semcor import split_token
from .tagged import Occurrence, TaggedText

GLOSS_SIZE, NEIGHBOUR_SIZE = 208, 96
VERB_FRAMES = 35
DEFINITIONS_A_TEXT = 3
"""Unrelated definitions share a text, since a real topic is never as pure as one definition."""

_WORDS = re.compile(r"\w+?(?=n't)|n't|'\w{1,2}\b|\w+|[^\w\s]")
_FURTHER_RELATIONS = ("part_meronyms", "member_meronyms", "verb_groups", "entailments", "causes")


@dataclass(frozen=True)
class GlossTexts:
    examples: list[TaggedText]
    """WordNet's example sentences."""
    paraphrases: list[TaggedText]
    """The same with a synonym in the word's place."""
    definitions: list[TaggedText]
    """Each word alone, with its sense's definition as the topic."""
    mentions: list[TaggedText]
    """Glosses that use a word in the one of its senses that is related to the sense they define."""


def neighbours(relations: Relations) -> csr_array:
    """Which senses WordNet relates, either way round."""
    row_of = {synset: row for row, synset in enumerate(all_synsets())}
    further = [
        (row, row_of[other])
        for synset, row in row_of.items()
        for relation in _FURTHER_RELATIONS
        for other in getattr(synset, relation)()
    ]
    pairs = np.concatenate((np.column_stack((relations.heads, relations.tails)), further))
    links = csr_array((np.ones(len(pairs), np.float32), tuple(pairs.T)), (len(row_of),) * 2)
    return (links + links.T).sign()


def describe_senses(embeddings: np.ndarray, links: csr_array, inventory: Inventory) -> np.ndarray:
    """For each contested sense: its gloss, its neighbours' glosses, its category, its frames."""
    rows = contested_senses(inventory)
    synsets = [all_synsets()[row] for row in rows]
    glosses = embeddings.astype(np.float32)
    glosses -= glosses.mean(0)
    around = links[rows] @ glosses
    around /= np.linalg.norm(around, axis=1, keepdims=True) + 1e-6
    _, categories = np.unique([synset.lexname() for synset in synsets], return_inverse=True)
    frames = np.zeros((len(rows), VERB_FRAMES))
    for row, synset in enumerate(synsets):
        used = np.array(synset.frame_ids(), int)
        frames[row, used - 1] = max(len(used), 1) ** -0.5
    parts = (
        _reduce(glosses[rows] + 0.3 * around, GLOSS_SIZE),
        0.7 * _reduce(around, NEIGHBOUR_SIZE),
        0.5 * np.eye(categories.max() + 1)[categories],
        0.5 * frames,
    )
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _reduce(vectors: np.ndarray, size: int) -> np.ndarray:
    reduced = PCA(size, svd_solver="covariance_eigh").fit_transform(vectors)
    return reduced / np.linalg.norm(reduced, axis=1).mean()


def read_gloss_texts(links: csr_array, inventory: Inventory) -> GlossTexts:
    texts = GlossTexts([], [], [], [])
    finder = _Finder(inventory)
    definitions = []
    for row, synset in enumerate(all_synsets()):
        pos = inventory.ids[row][-1]
        lemmas = dict.fromkeys(map(str.lower, synset.lemma_names()))
        entries = {inventory.entry_of[f"{lemma} {pos}"]: split_token(lemma) for lemma in lemmas}
        ambiguous = {e: words for e, words in entries.items() if len(finder.senses(e)) > 1}
        related = set(links.indices[links.indptr[row] : links.indptr[row + 1]].tolist())
        definition = _WORDS.findall(synset.definition())
        texts.mentions.append(
            TaggedText(definition, [0], list(finder.related(definition, related)))
        )
        definitions += [(words, entry, row, definition) for entry, words in ambiguous.items()]
        for words in map(_WORDS.findall, synset.examples()):
            if found := finder.own(words, entries, pos, row):
                texts.examples.append(TaggedText(words, [0], [found]))
                texts.paraphrases.extend(
                    _replaced(words, found, entry, synonym)
                    for entry, synonym in ambiguous.items()
                    if entry != found.entry
                )

    order = np.random.default_rng(0).permutation(len(definitions))
    for start in range(0, len(order), DEFINITIONS_A_TEXT):
        text = TaggedText([], [], [])
        for number in order[start : start + DEFINITIONS_A_TEXT]:
            words, entry, row, definition = definitions[number]
            first, end = len(text.words), len(text.words) + len(words)
            text.sentence_starts.extend((first, end))
            text.occurrences.append(Occurrence(first, end - 1, entry, (row,)))
            text.words.extend(words + definition)
        texts.definitions.append(text)
    return texts


def _replaced(words: list[str], found: Occurrence, entry: int, synonym: list[str]) -> TaggedText:
    moved = found._replace(last=found.first + len(synonym) - 1, entry=entry)
    return TaggedText(words[: found.first] + synonym + words[found.last + 1 :], [0], [moved])


class _Finder:
    """Finds words in glosses, which have no tags."""

    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.senses = cache(self._senses)
        self._entries = cache(self._possible_entries)

    def _senses(self, entry: int) -> list[int]:
        start, end = self._inventory.entry_bounds[entry : entry + 2]
        return self._inventory.entry_senses[start:end].tolist()

    def _possible_entries(self, word: str) -> list[int]:
        names = (f"{lemma} {pos}" for pos in PARTS_OF_SPEECH for lemma in _lemmas(word, pos))
        return [self._inventory.entry_of[n] for n in names if n in self._inventory.entry_of]

    def own(
        self, words: list[str], entries: dict[int, list[str]], pos: str, sense: int
    ) -> Occurrence | None:
        """Where an example uses one of its synset's lemmas, the longest first."""
        forms = [_lemmas(word, pos) for word in words]
        for entry, parts in sorted(entries.items(), key=lambda item: -len(item[1])):
            for first in range(len(words) - len(parts) + 1):
                if all(part in forms[first + n] for n, part in enumerate(parts)):
                    return Occurrence(first, first + len(parts) - 1, entry, (sense,))
        return None

    def related(self, words: list[str], related: set[int]) -> Iterator[Occurrence]:
        for place, word in enumerate(words):
            found = [
                Occurrence(place, place, entry, tuple(senses))
                for entry in (self._entries(word) if word not in STOP_WORDS else ())
                if (senses := related.intersection(self.senses(entry)))
            ]
            if len(found) == 1:
                yield found[0]


@cache
def _lemmas(word: str, pos: str) -> tuple[str, ...]:
    # NLTK's public `morphy` gives only the first, and so never "find" for "found".
    return tuple(dict.fromkeys([word.lower(), *wordnet()._morphy(word.lower(), pos)]))


def person_names(inventory: Inventory) -> tuple[list[str], list[str]]:
    """The words of people's names, and the words whose first capitalised sense is no person."""
    synsets = all_synsets()
    names = {
        word.lower()
        for synset in filter(_is_person, synsets)
        for lemma in synset.lemma_names()
        if len(words := lemma.split("_")) <= 2
        for word in words
        if word.istitle()
    }
    proper_nouns = []
    for lemma, pos in map(str.split, inventory.entries):
        if pos == "n" and "_" not in lemma:
            senses = (synsets[row] for row in inventory.senses_of(lemma, pos))
            first = next((s for s in senses if lemma not in s.lemma_names()), None)
            if first is not None and not _is_person(first):
                proper_nouns.append(lemma)
    return sorted(names), proper_nouns


def _is_person(synset: Synset) -> bool:
    return synset.lexname() == "noun.person" and bool(synset.instance_hypernyms())


def capitals(inventory: Inventory) -> np.ndarray:
    """For each place, whether WordNet writes it with a capital."""
    lemmas = np.array([entry[:-2] for entry in inventory.entries], object)
    places = zip(
        lemmas.repeat(np.diff(inventory.entry_bounds)), inventory.entry_senses, strict=True
    )
    return np.array([lemma not in inventory.synonyms[row].split() for lemma, row in places])
