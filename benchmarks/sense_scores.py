"""Wiebe and Mihalcea's (2006) sense scores on the nouns and verbs of Micro-WNOp."""

import argparse
from collections.abc import Iterable
from itertools import product
from pathlib import Path

import numpy as np
import spacy
from matplotlib.figure import Figure
from sklearn.metrics import precision_recall_curve

from spacy_subjsense.corpora.mpqa import character_places, read_split
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.rebuild import pattern_text
from spacy_subjsense.rebuild import senses as recipe
from spacy_subjsense.rebuild.workspace import Workspace
from spacy_subjsense.senses.classifier import classify
from spacy_subjsense.senses.distributional import (
    SIMILAR_WORDS,
    Instances,
    JiangConrath,
    SenseScorer,
    as_features,
    read_information_content,
    read_thesaurus,
    words_of,
)
from spacy_subjsense.senses.glossary import Glossary
from spacy_subjsense.senses.labelling import labels_of
from spacy_subjsense.senses.relations import Relations
from spacy_subjsense.senses.su_markert import Features
from spacy_subjsense.senses.table import SUBJECTIVE
from spacy_subjsense.senses.word_lists import read_mpqa_lexicon

from .arguments import parser
from .cut_experiment import Experiment, mcnemar
from .micro_wnop import parts_of_speech, read_test_senses
from .parsed import mpqa_passages, parse_passages
from .tables import print_table
from .workspace import workspace

TOP = max(SIMILAR_WORDS)


def tidied(text: str, offsets: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Offsets into a sentence as they stand once it has been parsed."""
    places = character_places(text)
    return [(places[max(start, 0)], places[min(end, len(text))]) for start, end in offsets]


def mpqa_instances(options: argparse.Namespace) -> Instances:
    instances, nlp = Instances(), spacy.load("en_core_web_sm")
    for documents in read_split(options.mpqa, options.data / "eval/mpqa-dev-documents.txt"):
        docs = parse_passages(nlp, mpqa_passages(documents), options.cache)
        for document, doc in zip(documents, docs, strict=True):
            expressions = document.expressions
            for (start, end), sentence in zip(document.sentences, doc.sents, strict=True):
                inside = [e for e in expressions if e.start < end and start < e.end]
                offsets = [(e.start - start, e.end - start) for e in inside]
                instances.add(sentence, tidied(document.text[start:end], offsets))
    return instances


def cue_instances(space: Workspace) -> Instances:
    instances = Instances()
    passages = pattern_text.labelled_passages(space)
    for passage, doc in zip(passages, pattern_text.labelled_docs(space), strict=True):
        for labelled, sentence in zip(passage.sentences, doc.sents, strict=True):
            instances.add(sentence, tidied(labelled.text, labelled.cues))
    return instances


def break_even(gold: np.ndarray, scores: np.ndarray) -> float:
    """Precision equals recall when as many senses are called subjective as are."""
    return float(gold[np.argsort(-scores, kind="stable")[: gold.sum()]].mean())


def curves(scorers: dict[str, SenseScorer], rows: np.ndarray, gold: np.ndarray, path: Path) -> None:
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    table = []
    for axes, (corpus, scorer) in zip(figure.subplots(1, 2), scorers.items(), strict=True):
        for top, variant in product(SIMILAR_WORDS, ("all", "selected")):
            scores = scorer.synset_scores(rows, top, selected=variant == "selected")
            scored = ~np.isnan(scores)
            point, random = break_even(gold[scored], scores[scored]), gold[scored].mean()
            counts = f"{scored.sum()} of {len(rows)}"
            table.append([corpus, top, variant, counts, f"{point:.2f}", f"{random:.2f}"])
            precision, recall, _ = precision_recall_curve(gold[scored], scores[scored])
            axes.plot(recall[:-1], precision[:-1], label=f"{variant}, top {top}")
        axes.axhline(gold.mean(), color="grey", linestyle=":", label="random")
        axes.set(title=corpus, xlabel="Recall", ylabel="Precision", ylim=(0, 1.02))
        axes.legend()
    header = ["Corpus", "Similar words", "Variant", "Senses scored", "Break-even", "Random"]
    print_table("Sense scores", header, table)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=90)


def compare(name: str, gold: np.ndarray, without: np.ndarray, offered: np.ndarray) -> None:
    before, after = (100 * (answers == gold).mean() for answers in (without, offered))
    p = mcnemar(gold, without, offered)
    print(f"{name}: accuracy {before:.1f} without the score, {after:.1f} with it (p = {p:.2g})")


def in_papers_cut(
    experiment: Experiment, subjective_list: set[str], scorers: dict[str, SenseScorer]
) -> None:
    without = experiment.cut("LRM", experiment.sl)
    for corpus, scorer in scorers.items():
        extra = as_features(scorer.synset_scores(experiment.vertices, TOP, selected=True))
        experiment.use(Features(experiment.glossary, subjective_list, experiment.vertices, extra))
        compare(
            f"LRM-SL, {corpus}", experiment.gold, without, experiment.cut("LRMX", experiment.sl)
        )


def in_bundled_cut(space: Workspace, glossary: Glossary, scorer: SenseScorer) -> None:
    seeds = recipe.read_seeds(space, glossary)
    counted = recipe.representative(space, glossary, seeds)
    plain = recipe.fold_features(space, glossary, seeds)
    extra = as_features(scorer.synset_scores(range(len(glossary)), TOP, selected=True))
    offered = np.stack([np.hstack([fold, extra], dtype=np.float32) for fold in plain])
    answers = [
        labels_of(classify(features, seeds).held_out_after_cut(Relations.bundled())) == SUBJECTIVE
        for features in (plain, offered)
    ]
    name = "The bundled cut, our cues, cross-validated on senses.tsv"
    compare(name, seeds.subjective[counted], *(answer[counted] for answer in answers))


def main() -> None:
    options = parser(__doc__, mpqa=True).parse_args()
    space, inventory = workspace(options), Inventory.bundled()
    glossary = recipe.cached_glossary(space)
    similarity = JiangConrath(glossary.ancestors, read_information_content(glossary))
    thesaurus = read_thesaurus(
        {w for row in range(len(glossary)) for w in words_of(inventory, row)}
    )
    corpora = {"MPQA": mpqa_instances(options), "Our cues": cue_instances(space)}
    scorers = {
        corpus: SenseScorer(inventory, similarity, thesaurus, instances)
        for corpus, instances in corpora.items()
    }
    test = read_test_senses(options, glossary)
    chosen = np.isin(parts_of_speech(glossary, test.rows), ("n", "v"))
    curves(scorers, test.rows[chosen], test.subjective[chosen], options.plots / "sense-scores.png")
    subjective_list = read_mpqa_lexicon(options.data / "eval/mpqa-lexicon.tff")
    in_papers_cut(Experiment(glossary, subjective_list, test), subjective_list, scorers)
    in_bundled_cut(space, glossary, scorers["Our cues"])


if __name__ == "__main__":
    main()
