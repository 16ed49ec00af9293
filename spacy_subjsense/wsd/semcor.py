"""Reads SemCor (Miller et al. 1993) and WordNet's sense keys."""

import gzip
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, DocBin

from ..corpora.training import read_jsonl
from ..inventory import POS_OF_KEY, Inventory
from .tagged import Occurrence, TaggedText

_PIECES = re.compile(r"(?<=\w)-(?=\w)|'s$|(?:(?!(?<=\w)-\w|'s$)[^_])+")

SenseKeys = Mapping[str, tuple[int, int]]
"""Each sense key's entry and sense in the `Inventory`."""


class SemcorText(NamedTuple):
    name: str
    text: TaggedText
    joined: list[range]
    """The words that SemCor joins into one token but gives no sense: mostly names."""

    @property
    def verbs_only(self) -> bool:
        return self.name.startswith("brownv")


def read_sense_keys(data: Path, inventory: Inventory) -> SenseKeys:
    keys = {}
    with gzip.open(data / "wordnet-index.sense.gz", "rt") as lines:
        for key, offset, *_ in map(str.split, lines):
            lemma, code = key.split("%")
            pos = POS_OF_KEY[code[0]]
            keys[key] = inventory.entry_of[f"{lemma} {pos}"], inventory.row_of[f"{offset}-{pos}"]
    return keys


def split_token(form: str) -> list[str]:
    """A corpus token such as "hard-fought" or "took_place" as the words that spaCy would see."""
    return _PIECES.findall(form.replace(" ", "_")) or [form]


def occurrence(words: range, keys: list[str], known: SenseKeys) -> Occurrence | None:
    found = [known[key] for key in keys if key in known]
    if not found:
        return None
    return Occurrence(words[0], words[-1], found[0][0], tuple(sense for _, sense in found))


def read_semcor(data: Path, known: SenseKeys) -> Iterator[SemcorText]:
    for document in read_jsonl(data / "semcor.jsonl.gz"):
        text, joined = TaggedText([], [], []), []
        for sentence in filter(None, document["sentences"]):
            text.sentence_starts.append(len(text.words))
            for form, *keys in sentence:
                start = len(text.words)
                text.words.extend(split_token(form))
                words = range(start, len(text.words))
                if found := occurrence(words, keys, known):
                    text.occurrences.append(found)
                elif len(words) > 1:
                    joined.append(words)
        yield SemcorText(document["doc"], text, joined)


def tag_texts(texts: list[TaggedText], nlp: Language) -> bytes:
    """The texts with tags and lemmas, as a `DocBin`."""

    def plain(text: TaggedText) -> Doc:
        starts = set(text.sentence_starts)
        spaces = ["-" not in text.words[n : n + 2] for n in range(len(text.words))]
        opens = [n in starts for n in range(len(text.words))]
        return Doc(nlp.vocab, text.words, spaces, sent_starts=opens)  # type: ignore[arg-type]

    docs = nlp.pipe(map(plain, texts), batch_size=1, disable=["parser", "ner"])
    return DocBin(docs=docs).to_bytes()
