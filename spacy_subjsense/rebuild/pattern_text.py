"""The parsed text that the bundled patterns learn from."""

import random
from collections.abc import Iterator

from spacy.tokens import Doc
from spacy.util import minibatch

from ..corpora import training
from .parsing import parsed, raw_sentences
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
    passages = [[s.text for s in passage.sentences] for passage in labelled_passages(space)]
    return parsed(space, "pattern-text-labelled", passages)


def raw_docs(space: Workspace, genre: str) -> Iterator[Doc]:
    """Runs of consecutive raw sentences that are not among the labelled ones."""
    sentences = raw_sentences(space)
    seen = {" ".join(s.text.split()) for p in labelled_passages(space) for s in p.sentences}
    texts = dict.fromkeys(text for text, kind in sentences if kind == genre and text not in seen)
    passages = list(minibatch(texts, PASSAGE_SENTENCES))
    if genre in WORD_BUDGETS:
        words = sum(text.count(" ") + 1 for text in texts)
        size = min(len(passages), len(passages) * WORD_BUDGETS[genre] // words)
        passages = random.Random(0).sample(passages, size)
    return parsed(space, f"pattern-text-{genre}", passages)
