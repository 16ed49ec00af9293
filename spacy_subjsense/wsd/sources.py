"""The sense-tagged texts behind the bundled model, and the frequencies that go with each."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from spacy.lang.en import English
from spacy.tokens import Doc

from ..corpora.training import WordUse, marked_use, read_tsv
from ..inventory import Inventory
from ..senses.table import OBJECTIVE, SUBJECTIVE, SenseTable
from .lexicon import Lexicon
from .model import log_prior
from .tagged import TaggedText, TaggedTexts, tagged_use

UNTAGGED_COUNT = 0.4
"""Divided by the sense number, it keeps WordNet's order among senses that were never tagged."""
PLENTY = 200
"""An entry with more occurrences than this has only some of them taught in each epoch."""


def sense_counts(inventory: Inventory) -> np.ndarray:
    sizes = np.diff(inventory.entry_bounds)
    numbers = np.arange(sizes.sum()) - inventory.entry_bounds[:-1].repeat(sizes) + 1
    return (inventory.entry_counts + UNTAGGED_COUNT / numbers).astype(np.float32)


def left_out_priors(texts: TaggedTexts, inventory: Inventory) -> np.ndarray:
    """Each sense's prior, were its own document not among those that WordNet counted.

    WordNet's counts come from SemCor, and would otherwise give away every rare word's answer.
    """
    choices, right = texts.choices(inventory)
    documents = choices.spread(texts.text_bounds.searchsorted(texts.targets.firsts, "right"))
    pairs = documents * len(inventory.entry_senses) + choices.places
    _, pair = np.unique(pairs, return_inverse=True)
    own = np.bincount(pair, right)[pair]
    return log_prior(np.maximum(inventory.entry_counts[choices.places] - own, 0))


def thinned(texts: TaggedTexts) -> np.ndarray:
    """How often to teach each occurrence, so that "be" and "have" do not drown the rest."""
    entries = texts.targets.entries
    return np.minimum(1, np.sqrt(PLENTY / np.bincount(entries)[entries]))


def sense_uses(data: Path, inventory: Inventory) -> Iterator[tuple[str, TaggedText]]:
    """Each sentence of `sense-uses.tsv`, as text and tagged."""
    tokenizer = English().tokenizer
    for row in read_tsv(data / "sense-uses.tsv"):
        use, sense = marked_use(row["text"]), row["synset"]
        entry = inventory.entry_of[f"{row['lemma'].lower().replace(' ', '_')} {sense[-1]}"]
        yield use.text, tagged_use(tokenizer(use.text), use, entry, (inventory.row_of[sense],))


def uses_of_a_kind(
    uses: Sequence[WordUse], docs: Iterable[Doc], inventory: Inventory, table: SenseTable
) -> Iterator[tuple[str, TaggedText]]:
    """Uses known only to be subjective or objective: any sense but of the other kind is right."""
    lexicon = Lexicon(inventory, {})
    for use, doc in zip(uses, docs, strict=True):
        marked = doc.char_span(use.start, use.end)
        if marked is None or len(marked) > 1:
            continue
        word = marked[0]
        entry = lexicon.entry(word.lower_, word.lemma_.lower(), word.pos_, word.tag_)
        if entry >= 0:
            senses = np.array(inventory.senses_of(*inventory.entries[entry].split()))
            wrong = OBJECTIVE if use.subjective else SUBJECTIVE
            right = tuple(senses[table.labels[senses] != wrong].tolist())
            yield use.text, tagged_use(doc, use, entry, right)
