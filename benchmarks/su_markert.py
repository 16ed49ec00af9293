"""Tables 1 to 6 and figures 2 and 3 of Su and Markert (2009), with the paper's in brackets."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_fscore_support

from spacy_subjsense.rebuild.senses import cached_glossary
from spacy_subjsense.senses.relations import relation_weight
from spacy_subjsense.senses.su_markert import unlabelled_senses
from spacy_subjsense.senses.word_lists import read_mpqa_lexicon

from .arguments import parser
from .cut_experiment import Experiment, mcnemar
from .micro_wnop import parts_of_speech, read_test_senses
from .tables import print_table
from .workspace import workspace

TABLE_1 = {
    "antonym": 0.90, "similar-to": 0.81, "derived-from": 0.83, "hypernym": 0.89, "hyponym": 0.89,
    "attribute": 0.76, "also-see": 0.75, "extended-antonym": 0.81, "domain": 0.83,
    "domain-member": 0.83,
}  # fmt: skip
TABLE_2 = {
    "Baseline": (0.0, 79.7, 66.3), "S&M": (65.3, 82.7, 76.9), "Lesk": (56.9, 81.8, 74.4),
    "SVM-L": (48.9, 82.0, 73.4), "L-SL": (56.7, 85.0, 77.7), "L-NoSL": (56.6, 84.8, 77.5),
    "SVM-LM": (52.3, 82.2, 74.1), "LM-SL": (57.9, 85.3, 78.2), "LM-NoSL": (57.8, 85.3, 78.2),
    "SVM-LR": (54.5, 82.3, 74.5), "LR-SL": (73.0, 88.3, 83.7), "LR-NoSL": (72.9, 88.2, 83.6),
    "SVM-LRM": (56.3, 82.8, 75.3), "LRM-SL": (74.2, 89.1, 84.6), "LRM-NoSL": (74.1, 88.9, 84.4),
}  # fmt: skip
"""The subjective F-score, the objective F-score and the accuracy."""
TABLE_3 = {
    "Noun": ("n", 76.9, 81.4, 88.6), "Adjective": ("a", 61.1, 63.4, 78.9),
    "Adverb": ("r", 77.4, 83.9, 77.4), "Verb": ("v", 72.6, 75.1, 84.0),
}  # fmt: skip
TABLE_4 = {
    100: (69.1, 72.2), 200: (72.6, 78.9), 400: (74.4, 82.7), 600: (75.5, 83.7), 800: (76.0, 84.1),
    900: (75.6, 84.8), 954: (75.3, 84.6),
}  # fmt: skip
TABLE_5 = {
    (): (0, 75.3),
    ("similar-to",): (418, 79.1),
    ("antonym",): (514, 79.5),
    ("hypernym",): (2721, 84.4),
    ("also-see", "extended-antonym"): (3004, 84.4),
    ("derived-from", "attribute", "domain"): (3220, 84.6),
}
"""By the relations that each row adds."""
TABLE_6 = {0: 75.9, 200: 76.5, 500: 78.6, 1000: 80.2, 2000: 82.8, 3000: 84.0, 3220: 84.6}

Curve = dict[int, float]


def accuracy(gold: np.ndarray, answers: np.ndarray) -> float:
    return 100 * float((gold == answers).mean())


def beside(ours: float, paper: float) -> str:
    return f"{ours:.1f} ({paper:.1f})"


def relation_weights(experiment: Experiment) -> None:
    rows = []
    for relation, paper in TABLE_1.items():
        counts = experiment.sl.agreement(experiment.noisy_labels, relation)
        rows.append([relation, *counts, f"{relation_weight(*counts):.2f} ({paper:.2f})"])
    print_table("Table 1: relation weights", ["Relation", "Same", "Different", "Weight"], rows)


def methods(experiment: Experiment) -> None:
    gold, baseline = experiment.gold, experiment.majority()

    def row(name: str, answers: np.ndarray, rival: np.ndarray) -> list[str]:
        scores = precision_recall_fscore_support(gold, answers, labels=[1, 0], zero_division=0)
        cells = []
        for (p, r, f, _), paper in zip(100 * np.array(scores).T, TABLE_2[name], strict=False):
            cells += [f"{p:.1f}", f"{r:.1f}", beside(f, paper)]
        overall = beside(accuracy(gold, answers), TABLE_2[name][-1])
        return [name, *cells, overall, f"{mcnemar(gold, answers, rival):.2g}"]

    rivals = {"Baseline": baseline, "S&M": experiment.naive_bayes(), "Lesk": experiment.lesk()}
    rows = [row(name, answers, baseline) for name, answers in rivals.items()]
    for kinds in ("L", "LM", "LR", "LRM"):
        svm = experiment.svm(kinds)
        rows.append(row(f"SVM-{kinds}", svm, baseline))
        rows.append(row(f"{kinds}-SL", experiment.cut(kinds, experiment.sl), svm))
        rows.append(row(f"{kinds}-NoSL", experiment.cut(kinds, experiment.no_sl), svm))
    print_table(
        "Table 2: methods. McNemar's p sets a cut against its SVM, the rest against the baseline",
        ["Method", "Subj. P", "R", "F", "Obj. P", "R", "F", "Accuracy", "p"],
        rows,
    )


def by_part_of_speech(experiment: Experiment) -> None:
    svm, cut = experiment.svm("LRM"), experiment.cut("LRM", experiment.sl)
    parts, rows = parts_of_speech(experiment.glossary, experiment.rows), []
    for name, (pos, *paper) in TABLE_3.items():
        chosen = parts == pos
        gold = experiment.gold[chosen]
        baseline = 100 * max(gold.mean(), 1 - gold.mean())
        ours = baseline, accuracy(gold, svm[chosen]), accuracy(gold, cut[chosen])
        p = mcnemar(gold, cut[chosen], svm[chosen])
        rows.append([name, len(gold), *map(beside, ours, paper), f"{p:.2g}"])
    header = ["Part", "Senses", "Baseline", "SVM", "Mincut", "p"]
    print_table("Table 3: parts of speech", header, rows)


def by_labelled_data(experiment: Experiment) -> dict[str, tuple[Curve, Curve]]:
    svm, cut, rows = {}, {}, []
    for wanted, paper in TABLE_4.items():
        size = min(wanted, max(len(train) for train, _ in experiment.folds))
        svm[size] = accuracy(experiment.gold, experiment.svm("LRM", size))
        cut[size] = accuracy(experiment.gold, experiment.cut("LRM", experiment.sl, size))
        rows.append([size, *map(beside, (svm[size], cut[size]), paper)])
    print_table("Table 4: sizes of labelled data", ["Labelled", "SVM", "Mincut"], rows)
    return {
        "SVM": (svm, {size: paper[0] for size, paper in TABLE_4.items()}),
        "Mincut": (cut, {size: paper[1] for size, paper in TABLE_4.items()}),
    }


def by_relations(experiment: Experiment) -> tuple[Curve, Curve]:
    weights, curve, rows = {}, {}, []
    for added, (paper_size, paper) in TABLE_5.items():
        weights |= {relation: experiment.sl.weights[relation] for relation in added}
        relations = experiment.sl.weighted(weights)
        size = len(unlabelled_senses(experiment.rows, relations))
        curve[size] = accuracy(experiment.gold, experiment.cut("LRM", relations))
        names = ", ".join(added) or "none"
        rows.append([names, f"{size} ({paper_size})", beside(curve[size], paper)])
    print_table("Table 5: unlabelled data by relation", ["Added", "Unlabelled", "Accuracy"], rows)
    return curve, dict(TABLE_5.values())


def by_random_selection(experiment: Experiment) -> tuple[Curve, Curve]:
    shuffled, curve, rows = np.random.default_rng(0).permutation(experiment.unlabelled), {}, []
    for size, paper in TABLE_6.items():
        chosen = shuffled if size == max(TABLE_6) else shuffled[:size]
        answers = experiment.cut("LRM", experiment.sl, unlabelled=chosen)
        curve[len(chosen)] = accuracy(experiment.gold, answers)
        rows.append([len(chosen), beside(curve[len(chosen)], paper)])
    title = "Table 6: unlabelled data at random. With none, this is the supervised cut"
    print_table(title, ["Unlabelled", "Accuracy"], rows)
    return curve, TABLE_6


def plot(panels: dict[str, dict[str, tuple[Curve, Curve]]], path: Path) -> None:
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    for axes, (label, curves) in zip(figure.subplots(1, 2), panels.items(), strict=True):
        for number, (name, (ours, paper)) in enumerate(curves.items()):
            axes.plot(list(ours), list(ours.values()), f"C{number}o-", label=name)
            axes.plot(list(paper), list(paper.values()), f"C{number}:", label=f"{name}, the paper")
        axes.set(xlabel=label, ylabel="Accuracy (%)")
        axes.legend()
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90)


def main() -> None:
    options = parser(__doc__).parse_args()
    glossary = cached_glossary(workspace(options))
    subjective_list = read_mpqa_lexicon(options.data / "eval/mpqa-lexicon.tff")
    experiment = Experiment(glossary, subjective_list, read_test_senses(options, glossary))
    print(__doc__, "The labels are ours, not the paper's.")
    relation_weights(experiment)
    methods(experiment)
    by_part_of_speech(experiment)
    labelled = by_labelled_data(experiment)
    unlabelled = {"By relation": by_relations(experiment)}
    unlabelled["At random"] = by_random_selection(experiment)
    panels = {"Labelled senses": labelled, "Unlabelled senses": unlabelled}
    plot(panels, options.plots / "su-markert-curves.png")


if __name__ == "__main__":
    main()
