import pytest
import spacy
from spacy.tokens import Doc

from spacy_subjsense.patterns.pattern_set import PatternSet


@pytest.fixture(scope="session")
def parse():
    """A Doc from sentences of `lemma/TAG/dep/head`, heads counted inside their sentence."""
    shared = spacy.blank("en").vocab

    def build(*sentences, vocab=shared):
        rows = []
        for sentence in sentences:
            first = len(rows)
            cells = [word.split("/") for word in sentence.split()]
            rows += [(lemma, tag, dep, first + int(head)) for lemma, tag, dep, head in cells]
        lemmas, tags, deps, heads = ([row[n] for row in rows] for n in range(4))
        return Doc(vocab, words=lemmas, lemmas=lemmas, tags=tags, deps=deps, heads=heads)

    return build


@pytest.fixture(scope="session")
def pattern_set():
    return lambda *lines: PatternSet.from_bytes("\n".join(lines).encode(), "patterns.tsv")
