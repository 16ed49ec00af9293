"""Senses without a pipeline: by id or by word."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..corpora.wordnet import Synset, synset_of
from ..errors import InputError
from ..inventory import PARTS_OF_SPEECH, Inventory
from ..models import Models
from ..morphy import base_forms
from ..storage import Part
from .table import LABELS, POLARITY_NAMES, SenseTable

Folder = str | Path | None

POS_NAMES = {
    "n": ("noun", "propn"),
    "v": ("verb", "aux"),
    "a": ("adj", "adjective", "s"),
    "r": ("adv", "adverb"),
}


@dataclass(frozen=True)
class Sense:
    """A WordNet 3.0 synset and its labels."""

    id: str
    lemmas: tuple[str, ...]
    label: str
    """One of "subjective", "objective" and "both"."""
    subjectivity: float
    polarity: str | None
    """One of "positive", "negative" and "neutral", or None for an objective sense."""

    def synset(self) -> Synset:
        """NLTK's Synset, which has the definition. This needs NLTK and its WordNet."""
        return synset_of(self.id)


@dataclass(frozen=True, eq=False)
class LookupAids(Part):
    FILE = "sense-lookup.npz"

    examples: dict[str, str]
    """A model-written sentence by sense id."""
    irregular: dict[str, list[str]]
    """Base forms by a form and its part of speech, such as "went v"."""


def get_sense(id: str, *, models: Folder = None) -> Sense:
    """The sense with an id such as "07519773-n". `models` is a folder of learned parts."""
    return sense_at(sense_row(id), table_of(models))


def get_senses(word: str, pos: str | None = None, *, models: Folder = None) -> list[Sense]:
    """The senses of a word or phrase, in WordNet's order, or an empty list.

    `pos` is "n", "v", "a" or "r", or a spaCy tag such as "NOUN". A form that WordNet does not
    list, such as "complained", gets the senses of its base form.
    """
    if not isinstance(word, str):
        raise InputError(f"The word must be a string, not {word!r}. For a token, pass its text.")
    parts = PARTS_OF_SPEECH if pos is None else _part_of_speech(pos)
    inventory, table = Inventory.bundled(), table_of(models)
    words = word.lower().replace("\u2019", "'").replace("_", " ").split()
    rows = [row for part in parts for row in inventory.senses_of(" ".join(words), part)]
    rows = rows or [row for part in parts for row in _senses_of_variant(words, part)]
    return [sense_at(row, table) for row in dict.fromkeys(rows)]


def example_of(sense_id: str) -> str | None:
    """A short model-written sentence that uses the sense, for the senses of ambiguous words."""
    return LookupAids.bundled().examples.get(Inventory.bundled().ids[sense_row(sense_id)])


def sense_row(sense_id: str) -> int:
    """The sense's row in every table. NLTK's "s" for satellite adjectives counts as "a"."""
    tidy = re.sub("-s$", "-a", str(sense_id).strip().lower())
    row = Inventory.bundled().row_of.get(tidy)
    if row is None:
        raise InputError(
            f"{sense_id!r} is not a WordNet 3.0 sense id such as '07519773-n'. "
            "`get_senses(word)` and `subjsense senses WORD` list a word's ids."
        )
    return row


def sense_at(row: int, table: SenseTable) -> Sense:
    inventory = Inventory.bundled()
    return Sense(
        id=inventory.ids[row],
        lemmas=tuple(lemma.replace("_", " ") for lemma in inventory.synonyms[row].split()),
        label=LABELS[table.labels[row]],
        subjectivity=round(float(table.subjectivity[row]), 3),
        polarity=POLARITY_NAMES[table.polarities[row]],
    )


def table_of(models: Folder) -> SenseTable:
    """A folder's table, read again only when the folder has changed."""
    if models is None:
        return SenseTable.bundled()
    folder = Path(models).expanduser().absolute()
    files = [(path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.glob("*.npz")]
    return _read_table(folder, tuple(files))


@lru_cache(maxsize=4)
def _read_table(folder: Path, _version: object) -> SenseTable:
    return Models.from_folder(folder).get(SenseTable)


def _part_of_speech(pos: str) -> str:
    for part, names in POS_NAMES.items():
        if str(pos).lower() in (part, *names):
            return part
    raise InputError(
        f"WordNet has no part of speech {pos!r}. Give 'n', 'v', 'a' or 'r' (or 'NOUN', 'VERB', "
        "'ADJ' or 'ADV'), or None for all four."
    )


def _senses_of_variant(words: list[str], part: str) -> list[int]:
    """The senses of the first respelling that WordNet lists: other hyphens, or a base form."""
    words = " ".join(words).replace("-", " ").split()
    phrases = [words] + [
        [*words[:place], base, *words[place + 1 :]]
        for place in sorted({0, len(words) - 1} if words else ())
        for base in _base_forms(words[place], part)
    ]
    spellings = (joint.join(phrase) for phrase in phrases for joint in " -")
    return next(filter(None, (Inventory.bundled().senses_of(s, part) for s in spellings)), [])


def _base_forms(word: str, part: str) -> list[str]:
    regular = list(base_forms(word, part, shortest=1))
    return LookupAids.bundled().irregular.get(f"{word} {part}", regular)
