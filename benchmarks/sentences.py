"""Sentence verdicts at the default thresholds, beside TextBlob and VADER: accuracy, calibration
and the clues' overlap with marked expressions."""

import json
from dataclasses import dataclass
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import spacy
from sklearn.calibration import calibration_curve
from spacy.language import Language
from spacy.tokens import Span
from textblob import TextBlob
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from . import arguments, sentence_sets
from .parsed import parse_passages
from .sentence_sets import SentenceSet, with_interval
from .tables import print_table

SYSTEMS = {
    "subjsense_filter": ("subjsense_filter", "light"),
    "subjsense": ("subjsense", "light"),
    "subjsense, accurate": ("subjsense", "accurate"),
}
PEERS = ("TextBlob", "VADER")
ACCURACY_FILE = "mpqa-accuracy.json"
"""Left in the cache for the plot of accuracy against speed."""


@dataclass(frozen=True)
class Result:
    voices: np.ndarray
    anyone: np.ndarray
    writer: np.ndarray
    overlap: tuple[float, float] | None = None


def tag(nlp: Language, system: str, labelled: SentenceSet, cache: Path) -> Result:
    factory, sentence_model = SYSTEMS[system]
    component = nlp.create_pipe(factory, config={"sentence_model": sentence_model})
    docs = component.pipe(parse_passages(nlp, labelled.passages, cache))
    sentences = [sentence for doc in docs for sentence in doc.sents]
    assert len(sentences) == len(labelled.labels)
    names = ("voice", "subjectivity", "writer_subjectivity")
    columns = [np.array([sentence._.get(name) for sentence in sentences]) for name in names]
    return Result(*columns, cue_overlap(sentences, labelled.cues) if labelled.cues else None)


def peer_scores(peer: str, labelled: SentenceSet) -> np.ndarray:
    texts = [text for passage in labelled.passages for text in passage]
    if peer == "TextBlob":
        return np.array([TextBlob(text).subjectivity for text in texts])
    vader = SentimentIntensityAnalyzer()
    return np.array([abs(vader.polarity_scores(text)["compound"]) for text in texts])


def tag_with_peer(peer: str, labelled: SentenceSet, cut: float) -> Result:
    scores = peer_scores(peer, labelled)
    return Result(np.where(scores > cut, "writer", "objective"), scores, scores)


def best_cut(peer: str, dev: SentenceSet) -> float:
    """The peers have no default threshold, so each gets its best on MPQA's dev documents."""
    scores = peer_scores(peer, dev)
    return max(np.arange(0, 0.8, 0.02), key=lambda cut: np.mean((scores > cut) == dev.labels))


def cue_overlap(sentences: list[Span], cues: list[list[tuple[int, int]]]) -> tuple[float, float]:
    """The share of clues that touch a marked expression, and of expressions that a clue touches."""
    right, found = [], []
    for sentence, marked in zip(sentences, cues, strict=True):
        origin = sentence.start_char
        ours = {(c.span.start_char - origin, c.span.end_char - origin) for c in sentence._.clues}
        right += [any(a < d and c < b for c, d in marked) for a, b in ours]
        found += [any(a < d and c < b for a, b in ours) for c, d in marked if c < d]
    return float(np.mean(right)), float(np.mean(found))


def threshold_for(precision: float, scores: np.ndarray, labels: np.ndarray) -> str:
    """The lowest threshold on `scores` whose picks reach a precision, and their recall."""
    for cut in np.arange(0.5, 1, 0.01):
        picked = scores >= cut
        if picked.sum() >= 20 and labels[picked].mean() >= precision:
            return f"{cut:.2f} ({labels[picked].sum() / labels.sum():.0%})"
    return "none"


def report_thresholds(mpqa: SentenceSet, mixed: SentenceSet, results: dict) -> None:
    rows = []
    for system in SYSTEMS:
        news, general = results[system, mpqa.name], results[system, mixed.name]
        classes = [
            (news.anyone, mpqa.labels),
            (1 - news.anyone, ~mpqa.labels),
            (general.writer, mixed.labels == "writer"),
            (np.minimum(general.anyone, 1 - general.writer), mixed.labels == "reported"),
        ]
        for precision in (0.9, 0.95):
            cells = [threshold_for(precision, *each) for each in classes]
            rows.append([system, f"{precision:.0%}", *cells])
    header = ["", "Precision", "Subjective", "Objective", "Writer", "Reported"]
    print_table("Confidence needed, and the recall that is left", header, rows)


def plot_reliability(mpqa: SentenceSet, mixed: SentenceSet, results: dict, path: Path) -> None:
    figure, panels = plt.subplots(1, 2, figsize=(9, 4), layout="constrained")
    views = [
        ("subjectivity, on MPQA", mpqa, "anyone", mpqa.labels),
        ("writer_subjectivity, on mixed genres", mixed, "writer", mixed.labels == "writer"),
    ]
    for panel, (title, labelled, score, labels) in zip(panels, views, strict=True):
        panel.plot([0, 1], [0, 1], ":", color="grey")
        for system in SYSTEMS:
            scores = getattr(results[system, labelled.name], score)
            observed, predicted = calibration_curve(labels, scores, n_bins=10)
            panel.plot(predicted, observed, "o-", label=system)
        panel.set(title=title, xlabel="Score", ylabel="Share that is labelled so")
    panels[0].legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    options = arguments.parser(__doc__, mpqa=True).parse_args()
    nlp = spacy.load("en_core_web_sm")
    sets = sentence_sets.test_sets(options.data, options.mpqa)
    mpqa, mixed = sets[0], next(s for s in sets if s.name == "Mixed genres")
    dev = sentence_sets.mpqa_sets(options.data, options.mpqa)[0]
    cuts = {peer: best_cut(peer, dev) for peer in PEERS}
    results = {(p, s.name): tag_with_peer(p, s, cuts[p]) for p in PEERS for s in sets}
    results |= {(x, s.name): tag(nlp, x, s, options.cache) for x in SYSTEMS for s in sets}
    systems = [*PEERS, *SYSTEMS]

    def cells(labelled: SentenceSet, rows: np.ndarray | slice) -> list[str]:
        answers = (labelled.answers(results[system, labelled.name].voices) for system in systems)
        return [with_interval(labelled.measure, labelled.labels[rows], a[rows]) for a in answers]

    rows = [[f"{s.name}, {s.measure.__name__}", *cells(s, slice(None))] for s in sets]
    rows += [[f"- {g}", *cells(mixed, mixed.genres == g)] for g in sorted(set(mixed.genres))]
    print_table("Verdicts, with 95% intervals", ["", *systems], rows)
    overlaps = [
        [x, *("P {:.0%}, R {:.0%}".format(*results[x, s.name].overlap) for s in (mpqa, mixed))]
        for x in SYSTEMS
    ]
    print_table("Clues against marked expressions", ["", mpqa.name, mixed.name], overlaps)
    report_thresholds(mpqa, mixed, results)
    plot_reliability(mpqa, mixed, results, options.plots / "reliability.png")
    on_mpqa = {
        x: mpqa.measure(mpqa.labels, mpqa.answers(results[x, "MPQA"].voices)) for x in systems
    }
    (options.cache / ACCURACY_FILE).write_text(json.dumps(on_mpqa))


if __name__ == "__main__":
    main()
