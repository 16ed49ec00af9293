"""Riloff and Wiebe's (2003) experiments: learn from unlabelled text, and test on MPQA."""

from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

from spacy_subjsense.batch import Batch
from spacy_subjsense.patterns import classifiers
from spacy_subjsense.patterns.classifiers import Labeller
from spacy_subjsense.patterns.clues import Clues
from spacy_subjsense.patterns.counts import PatternCounts, count_patterns, select_patterns
from spacy_subjsense.patterns.learn import MIN_FREQUENCY, MIN_PRECISION, next_labeller
from spacy_subjsense.patterns.matching import learnable_instances
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.patterns.templates import AUTOSLOG

from . import arguments
from .pattern_corpus import Mpqa, parsed_mpqa, show, training_docs

GENRES = ("news", "headline", "essay", "speech", "web", "reference", "government")
FREQUENCIES = (10, 2)
PRECISIONS = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6)
PAPER_CURVE_ENDS = ((85, 41), (71, 92))

Curves = dict[str, list[tuple[float, float]]]


class Experiment:
    def __init__(self, mpqa: Mpqa) -> None:
        self.mpqa = mpqa
        self.batch = Batch(mpqa.docs)
        self.found = learnable_instances(self.batch)

    def patterns(self, patterns: PatternSet, *, subjective: bool = True) -> tuple[float, float]:
        marked = classifiers.pattern_based(self.batch, self.found, patterns)
        return self.mpqa.scores(marked, subjective=subjective)

    def subjective_classifier(self, labeller: Labeller) -> tuple[float, float]:
        strengths = labeller.strengths(self.batch, self.found)
        return self.mpqa.scores(classifiers.high_precision_subjective(self.batch, strengths))

    def objective_classifier(self, labeller: Labeller) -> tuple[float, float]:
        strengths = labeller.strengths(self.batch, self.found)
        marked = classifiers.high_precision_objective(self.batch, strengths)
        return self.mpqa.scores(marked, subjective=False)

    def curve(self, patterns: PatternSet, frequency: int) -> list[tuple[float, float]]:
        return [
            self.patterns(patterns.where(min_frequency=frequency, min_precision=precision))
            for precision in PRECISIONS
        ]

    def report(self, first: Labeller, once: PatternCounts, twice: PatternCounts) -> Curves:
        """Print the paper's figures for two rounds' counts, and give the curves."""
        second = next_labeller(first, once)
        old, new = (select_patterns(c, min_frequency=2, min_precision=0.6) for c in (once, twice))
        for number, counts in enumerate((once, twice), 1):
            print(
                f"Round {number}: {counts.subjective_sentences:,} subjective and "
                f"{counts.objective_sentences:,} objective of {counts.sentences:,} sentences"
            )
        show("Subjective classifier", self.subjective_classifier(first), "paper: 91.3, 31.9")
        show("Objective classifier", self.objective_classifier(first), "paper: 82.6, 16.4")
        show("Augmented classifier", self.subjective_classifier(second), "paper: 90.2, 40.1")

        thirteen = {template.name for template in AUTOSLOG}
        autoslog = PatternSet({p: f for p, f in old.figures.items() if p.template in thirteen})
        sets = {"13 templates": autoslog, "all templates": old, "two rounds": old.extended_by(new)}
        curves = {
            f"{name}, F ≥ {frequency}": self.curve(patterns, frequency)
            for name, patterns in sets.items()
            for frequency in FREQUENCIES
        }
        for name in sets:
            show(f"F ≥ 10, P = 1, {name}", curves[f"{name}, F ≥ 10"][0], "paper: 85, 41")
            show(f"F ≥ 2, P ≥ 0.6, {name}", curves[f"{name}, F ≥ 2"][-1], "paper: 71, 92")
        gains = np.concatenate(
            [
                np.subtract(curves[f"two rounds, F ≥ {f}"], curves[f"all templates, F ≥ {f}"])
                for f in FREQUENCIES
            ]
        )
        show("Mean gain from the second round", gains.mean(0), "paper: -0.5 to -2, +2 to +4")
        objective = old.where(subjective=False, min_frequency=5, min_precision=0.8)
        show("Objective patterns, F ≥ 5, P ≥ 0.8", self.patterns(objective, subjective=False))
        defaults = new.where(min_frequency=MIN_FREQUENCY, min_precision=MIN_PRECISION)
        show("learn_patterns with its defaults", self.patterns(defaults))
        return curves


def plot(curves: dict[str, Curves], bundled: tuple[float, float], path: Path) -> None:
    figure, panels = plt.subplots(1, len(curves), figsize=(11, 4.5), sharex=True, sharey=True)
    for panel, (title, lines) in zip(panels, curves.items(), strict=True):
        for number, (name, points) in enumerate(lines.items()):
            precisions, recalls = zip(*points, strict=True)
            style = {"color": f"C{number // 2}", "linestyle": "--" if number % 2 else "-"}
            panel.plot(recalls, precisions, marker=".", label=name, **style)
        precisions, recalls = zip(*PAPER_CURVE_ENDS, strict=True)
        panel.plot(recalls, precisions, "ks", label="the ends of the paper's curve")
        panel.plot(bundled[1], bundled[0], "C3*", markersize=12, label="bundled patterns")
        panel.set(title=title, xlabel="Recall of subjective MPQA sentences (%)")
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Precision (%)")
    panels[-1].legend(fontsize=8, loc="lower left")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110, bbox_inches="tight")


def main() -> None:
    parser = arguments.parser(__doc__, mpqa=True)
    parser.add_argument("--dev", action="store_true", help="score the documents to tune on")
    options = parser.parse_args()
    experiment = Experiment(parsed_mpqa(options))
    docs = training_docs(options, GENRES)
    clue_lists = {
        "Clues from the sense labels": Clues.from_senses(),
        "Clues from MPQA's lexicon": Clues.load(options.data / "eval/mpqa-lexicon.tff"),
    }
    curves = {}
    for title, clues in clue_lists.items():
        print(f"\n{title}")
        first = Labeller(clues)
        once = count_patterns(docs, first)
        twice = count_patterns(docs, next_labeller(first, once))
        curves[title] = experiment.report(first, once, twice)
    bundled = experiment.patterns(PatternSet.bundled())
    plot(curves, bundled, options.plots / "riloff-wiebe.png")


if __name__ == "__main__":
    main()
