"""Parsed dev data, for the parts that weigh the stages' results."""

import spacy
from spacy.tokens import Doc, DocBin

from ..corpora.mpqa import doc_of_sentences
from .workspace import Workspace


def parsed(space: Workspace, name: str, passages: list[list[str]]) -> list[Doc]:
    """One Doc a passage, with the passage's own sentence bounds."""

    def build() -> bytes:
        nlp = spacy.load("en_core_web_sm", exclude=["ner"])
        docs = (doc_of_sentences(nlp, passage) for passage in passages)
        return DocBin(docs=nlp.pipe(docs, batch_size=16)).to_bytes()

    return list(DocBin().from_bytes(space.cached(name, build)).get_docs(spacy.blank("en").vocab))
