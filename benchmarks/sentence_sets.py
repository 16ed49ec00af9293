"""The labelled sentences that the verdicts are measured on, and the measures."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from spacy_subjsense.corpora import mpqa, training

from .parsed import mpqa_passages

RESAMPLES = 1000


@dataclass(frozen=True)
class SentenceSet:
    name: str
    passages: list[list[str]]
    labels: np.ndarray
    question: str
    """What the labels answer: "anyone", "writer" or "voice"."""
    genres: np.ndarray | None = None
    cues: list[list[tuple[int, int]]] | None = None
    """For each sentence, the subjective expressions' offsets once whitespace is tidied."""

    def answers(self, voices: np.ndarray) -> np.ndarray:
        return {"anyone": voices != "objective", "writer": voices == "writer", "voice": voices}[
            self.question
        ]

    @property
    def measure(self) -> Callable[[np.ndarray, np.ndarray], float]:
        return macro_f1 if self.question == "writer" else accuracy


def accuracy(labels: np.ndarray, answers: np.ndarray) -> float:
    return float(np.mean(labels == answers))


def macro_f1(labels: np.ndarray, answers: np.ndarray) -> float:
    sides = ((labels, answers), (~labels, ~answers))
    return float(np.mean([2 * (a & b).sum() / max(a.sum() + b.sum(), 1) for a, b in sides]))


def with_interval(measure: Callable[..., float], labels: np.ndarray, answers: np.ndarray) -> str:
    """A percentage, and half the width of its 95% bootstrap interval."""
    rng = np.random.default_rng(0)
    draws = (rng.integers(len(labels), size=len(labels)) for _ in range(RESAMPLES))
    low, high = np.percentile([measure(labels[d], answers[d]) for d in draws], [2.5, 97.5])
    return f"{100 * measure(labels, answers):.1f} ±{50 * (high - low):.1f}"


def _tidied(text: str, cues: list[tuple[int, int]]) -> list[tuple[int, int]]:
    places = mpqa.character_places(text)
    return [(places[start], places[min(end, len(text))]) for start, end in cues]


def from_mpqa(name: str, documents: list[mpqa.Document]) -> SentenceSet:
    cues = [
        _tidied(
            document.text[start:end],
            [(e.start - start, e.end - start) for e in expressions if start <= e.start < end],
        )
        for document in documents
        for expressions in [document.expressions]
        for start, end in document.sentences
    ]
    labels = np.array([label for document in documents for label in document.labels])
    return SentenceSet(name, mpqa_passages(documents), labels, "anyone", cues=cues)


def from_passages(name: str, passages: list[training.Passage]) -> SentenceSet:
    sentences = [sentence for passage in passages for sentence in passage.sentences]
    return SentenceSet(
        name,
        [[sentence.text for sentence in passage.sentences] for passage in passages],
        np.array([sentence.voice for sentence in sentences]),
        "voice",
        np.array([passage.genre for passage in passages for _ in passage.sentences]),
        [_tidied(sentence.text, list(sentence.cues)) for sentence in sentences],
    )


def from_newssd(name: str, path: Path) -> SentenceSet:
    texts, labels = zip(*training.read_newssd(path), strict=True)
    return SentenceSet(name, [[text] for text in texts], np.array(labels), "writer")


def pang_and_lee() -> SentenceSet:
    """Every fifth sentence: snippets of film reviews against plot summaries, in lower case."""
    from nltk.corpus import subjectivity

    sides = [list(subjectivity.sents(categories=side))[::5] for side in ("obj", "subj")]
    passages = [[" ".join(words)] for side in sides for words in side]
    return SentenceSet("Pang and Lee", passages, np.repeat([False, True], 1000), "writer")


def mpqa_sets(data: Path, corpus: Path) -> tuple[SentenceSet, SentenceSet]:
    dev, test = mpqa.read_split(corpus, data / "eval/mpqa-dev-documents.txt")
    return from_mpqa("MPQA dev", dev), from_mpqa("MPQA", test)


def test_sets(data: Path, corpus: Path) -> list[SentenceSet]:
    cases = training.read_tsv(data / "eval/cases/voice.tsv")
    voices = np.array([case["voice"] for case in cases])
    return [
        mpqa_sets(data, corpus)[1],
        from_newssd("CheckThat! test", data / "eval/checkthat-2024-test.tsv"),
        SentenceSet("Voice cases", [[case["text"]] for case in cases], voices, "voice"),
        from_newssd("CheckThat! dev-test", data / "eval/checkthat-2024-devtest.tsv"),
        from_passages("Editorials", training.read_passages(data / "eval/editorials.jsonl.gz")),
        from_passages(
            "Mixed genres", training.read_passages(data / "eval/sentences-test.jsonl.gz")
        ),
        pang_and_lee(),
    ]
