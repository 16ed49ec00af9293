"""The parsed text that the bundled patterns learn from. Parsing is slow, so it is cached."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import minibatch

from ..context import transfer
from ..corpora import training
from ..corpora.mpqa import doc_of_sentences
from .workspace import Workspace

WHOLE_GENRES = ("news", "headline", "essay", "speech", "web", "social", "fiction", "reference")
WORD_BUDGETS = {"government": 350_000, "review": 200_000, "science": 120_000, "travel": 80_000}
"""The plentiful genres are sampled."""
RAW_GENRES = (*WHOLE_GENRES, *WORD_BUDGETS)
PASSAGE_SENTENCES = 20


def labelled_passages(space: Workspace) -> list[training.Passage]:
    return [
        *training.read_passages(space.data / "sentences.jsonl.gz"),
        *training.read_written_passages(space.written / "sentences"),
    ]


def labelled_docs(space: Workspace) -> Iterator[Doc]:
    """One Doc for each of `labelled_passages`, with the passage's own sentence bounds."""

    def parse() -> bytes:
        return _parse([[s.text for s in p.sentences] for p in labelled_passages(space)])

    return _docs(space.cached("pattern-text-labelled", parse))


def raw_docs(space: Workspace, genre: str) -> Iterator[Doc]:
    """Runs of consecutive raw sentences that are not among the labelled ones."""
    return _docs(space.cached(f"pattern-text-{genre}", partial(_parse_raw, space, genre)))


def _parse_raw(space: Workspace, genre: str) -> bytes:
    sentences = space.cached("raw-sentences", lambda: list(transfer.raw_sentences(space.data)))
    seen = {" ".join(s.text.split()) for p in labelled_passages(space) for s in p.sentences}
    texts = dict.fromkeys(text for text, kind in sentences if kind == genre and text not in seen)
    passages = list(minibatch(texts, PASSAGE_SENTENCES))
    if genre in WORD_BUDGETS:
        words = sum(text.count(" ") + 1 for text in texts)
        size = min(len(passages), len(passages) * WORD_BUDGETS[genre] // words)
        passages = random.Random(0).sample(passages, size)
    return _parse(passages)


def _parse(passages: Sequence[Sequence[str]]) -> bytes:
    docs = (doc_of_sentences(_parser(), passage) for passage in passages)
    return DocBin(docs=_parser().pipe(docs, batch_size=4)).to_bytes()


def _docs(data: bytes) -> Iterator[Doc]:
    return DocBin().from_bytes(data).get_docs(_parser().vocab)


@cache
def _parser() -> Language:
    return spacy.load("en_core_web_sm", exclude=["ner"])
