"""Parsed evaluation texts, cached because parsing takes longer than everything else."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin

from spacy_subjsense.corpora.mpqa import Document, doc_of_sentences
from spacy_subjsense.storage import write_whole


def parse_passages(nlp: Language, passages: Sequence[Sequence[str]], cache: Path) -> list[Doc]:
    """One Doc a passage, with the passage's own sentence bounds. Pass a pipeline without ours."""
    digest = hashlib.sha256(json.dumps([nlp.meta["name"], passages]).encode()).hexdigest()[:16]
    path = cache / f"parsed-{digest}.spacy"
    if not path.exists():
        docs = (doc_of_sentences(nlp, passage) for passage in passages)
        write_whole(path, DocBin(docs=nlp.pipe(docs, batch_size=8, disable=["ner"])).to_bytes())
    return list(DocBin().from_disk(path).get_docs(nlp.vocab))


def mpqa_passages(documents: Sequence[Document]) -> list[list[str]]:
    return [[d.text[start:end] for start, end in d.sentences] for d in documents]
