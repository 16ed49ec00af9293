"""Sentences and parses of the training text. Both are slow, so they are cached."""

from collections.abc import Iterator
from functools import cache

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from ..context import transfer
from ..corpora.mpqa import doc_of_sentences
from .workspace import Workspace


def raw_sentences(space: Workspace) -> list[tuple[str, str]]:
    return space.cached("raw-sentences", lambda: list(transfer.raw_sentences(space.data)))


def parsed(space: Workspace, name: str, passages: list[list[str]]) -> Iterator[Doc]:
    """One Doc a passage, with the passage's own sentence bounds."""

    def build() -> bytes:
        docs = (doc_of_sentences(_parser(), passage) for passage in passages)
        return DocBin(docs=_parser().pipe(docs, batch_size=8)).to_bytes()

    return DocBin().from_bytes(space.cached(name, build, inputs=passages)).get_docs(_parser().vocab)


@cache
def _parser() -> Language:
    return spacy.load("en_core_web_sm", exclude=["ner"])
