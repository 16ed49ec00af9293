"""The parsed text that the pattern benchmarks share, and their one measure."""

import argparse
from dataclasses import dataclass

import numpy as np
import spacy
from sklearn.metrics import precision_score, recall_score
from spacy.tokens import Doc

from spacy_subjsense.corpora.mpqa import read_split
from spacy_subjsense.rebuild import pattern_text

from .parsed import mpqa_passages, parse_passages
from .workspace import workspace


@dataclass(frozen=True)
class Mpqa:
    docs: list[Doc]
    subjective: np.ndarray
    """One label a sentence."""

    def scores(self, marked: np.ndarray, *, subjective: bool = True) -> tuple[float, float]:
        """Precision and recall, in percent, of giving the marked sentences this label."""
        gold = self.subjective == subjective
        precision = precision_score(gold, marked, zero_division=0)
        return 100 * precision, 100 * recall_score(gold, marked)


def parsed_mpqa(options: argparse.Namespace) -> Mpqa:
    dev, test = read_split(options.mpqa, options.data / "eval/mpqa-dev-documents.txt")
    documents = dev if options.dev else test
    docs = parse_passages(spacy.load("en_core_web_sm"), mpqa_passages(documents), options.cache)
    return Mpqa(docs, np.array([label for document in documents for label in document.labels]))


def training_docs(options: argparse.Namespace, genres: tuple[str, ...]) -> list[Doc]:
    """The bundled patterns' training text in these genres, without its labels."""
    space = workspace(options)
    passages = zip(
        pattern_text.labelled_docs(space), pattern_text.labelled_passages(space), strict=True
    )
    docs = [doc for doc, passage in passages if passage.genre in genres]
    return docs + [doc for genre in genres for doc in pattern_text.raw_docs(space, genre)]


def show(name: str, scores: tuple[float, float], beside: str = "") -> None:
    print(f"{name:<58} P {scores[0]:5.1f}  R {scores[1]:5.1f}   {beside}".rstrip())
