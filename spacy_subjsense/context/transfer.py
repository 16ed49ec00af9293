"""The text that the teacher scores for its students, and the lessons made from those scores."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
import spacy
from scipy.special import expit
from spacy.util import minibatch

from ..batch import Batch
from ..corpora import training
from ..corpora.wordnet import all_synsets
from .examples import Example
from .outputs import POLARITY, USE, WORD_OUTPUTS

MAX_WORDS = 72
WORD_BUDGETS = {
    "government": 450_000,
    "travel": 200_000,
    "science": 170_000,
    "review": 250_000,
    "review with adjective": 800_000,
}
"""The plentiful genres are sampled; the others are taken whole."""
PRESS_AND_ESSAYS = re.compile(r"br-[abcfg]")
"""The Brown categories in SemCor: reportage, editorials, reviews, lore and belles-lettres."""
GOLD_SHARE = 0.5


@dataclass(frozen=True)
class Scored:
    """Sentences with the teacher's logits. Words are numbered through, as in a `Batch`."""

    texts: list[str]
    words: list[str]
    word_starts: np.ndarray
    bounds: np.ndarray
    sentence_logits: np.ndarray
    word_logits: np.ndarray

    def only(self, texts: set[str]) -> "Scored":
        kept, sizes = np.array([text in texts for text in self.texts]), np.diff(self.bounds)
        words = kept.repeat(sizes)
        return Scored(
            list(compress(self.texts, kept)),
            list(compress(self.words, words)),
            self.word_starts[words],
            np.cumsum([0, *sizes[kept]]),
            self.sentence_logits[kept],
            self.word_logits[words],
        )


def raw_sentences(data: Path) -> Iterator[tuple[str, str]]:
    """Every sentence of the raw text, with its genre."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    paragraphs = (
        (" ".join(paragraph.split()), doc["genre"])
        for path in sorted((data / "raw").glob("*.jsonl.gz"))
        for doc in training.read_jsonl(path)
        for paragraph in doc["text"].split("\n\n")
    )
    for doc, genre in nlp.pipe(paragraphs, as_tuples=True):
        yield from ((s.text, genre) for s in doc.sents if len(s) <= MAX_WORDS)


def context_dependent_forms(data: Path) -> set[str]:
    rows = training.read_jsonl(data / "adjectives.jsonl.gz")
    return {row["text"][row["start"] : row["end"]].lower() for row in rows}


def unlabelled_texts(sentences: Sequence[tuple[str, str]], data: Path) -> list[str]:
    """A mix of genres that leans to news and argument, with WordNet's examples for rare words."""
    adjectives = context_dependent_forms(data)
    by_genre = defaultdict(list)
    for text, genre in dict(sentences).items():
        if genre == "review" and training.held_out(text):
            continue
        has_adjective = genre == "review" and adjectives.intersection(text.lower().split())
        by_genre["review with adjective" if has_adjective else genre].append(text)
    texts = []
    for genre, candidates in by_genre.items():
        random.Random(0).shuffle(candidates)
        spent = np.cumsum([text.count(" ") + 1 for text in candidates])
        texts += candidates[: spent.searchsorted(WORD_BUDGETS.get(genre, np.inf))]
    for doc in training.read_jsonl(data / "semcor.jsonl.gz"):
        if PRESS_AND_ESSAYS.search(doc["doc"]):
            joined = (" ".join(token[0] for token in s) for s in doc["sentences"] if len(s) < 32)
            texts += [text.replace("_", " ").replace(" '", "'") + "." for text in joined]
    examples = (example for synset in all_synsets() for example in synset.examples())
    return texts + [f"{text[0].upper()}{text[1:]}." for text in examples if " " in text]


def split_words(texts: Sequence[str]) -> tuple[list[str], list[np.ndarray]]:
    """All the texts' words, and for each text where its words start."""
    words, starts = [], []
    for docs in minibatch(spacy.blank("en").pipe(texts), 5000):
        batch = Batch(docs, parsed=False)
        words += batch.words
        starts += np.split(batch.char_starts, batch.doc_bounds[1:-1])
    return words, starts


def targets(
    scored: Scored, gold: Sequence[Example], adjectives: set[str]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Sentence targets, word targets and word weights: the teacher's, mixed with any labels."""
    sentences, words = expit(scored.sentence_logits), expit(scored.word_logits.astype(np.float32))
    weights = np.ones((len(words), WORD_OUTPUTS), np.float32)
    # The teacher learned polarity only for opinion words and context-dependent adjectives.
    is_adjective = np.array([word.lower() in adjectives for word in scored.words])
    weights[:, POLARITY] = np.where(is_adjective, 5.0, 0.5 * words[:, USE])[:, None]
    weights[:, USE] = 1.5
    row_of = {text: row for row, text in enumerate(scored.texts)}
    for example in gold:
        if (row := row_of.get(example.text)) is None:
            continue
        labels = np.array([example.anyone, example.writer, example.sentiment])
        sentences[row] += np.nan_to_num(labels - sentences[row]) * GOLD_SHARE
        first, last = scored.bounds[row : row + 2]
        starts = scored.word_starts[first:last]
        for mark in (mark for mark in example.marks if mark.weight > 1):
            inside = first + ((starts >= mark.start) & (starts < mark.end)).nonzero()[0]
            words[inside, mark.output] += (mark.target - words[inside, mark.output]) * GOLD_SHARE
            weights[inside, mark.output] = mark.weight
    return sentences, words.astype(np.float16), weights.astype(np.float16)
