"""The bundled table of sense labels beside SentiWordNet, and the cut's speed beside NetworkX's."""

import networkx as nx
import numpy as np
from nltk.corpus import sentiwordnet
from scipy.special import logit
from sklearn.metrics import f1_score

from spacy_subjsense.corpora.wordnet import synset_id
from spacy_subjsense.rebuild import senses as recipe
from spacy_subjsense.rebuild.workspace import Workspace
from spacy_subjsense.senses.classifier import classify
from spacy_subjsense.senses.cut import RESOLUTION, minimum_cut
from spacy_subjsense.senses.glossary import Glossary
from spacy_subjsense.senses.labelling import cut_edges, labels_of
from spacy_subjsense.senses.learn import learn_senses
from spacy_subjsense.senses.relations import Relations
from spacy_subjsense.senses.seeds import Seeds
from spacy_subjsense.senses.table import LABELS, NO_SEED, POLARITY_NAMES, SUBJECTIVE, SenseTable

from .arguments import parser
from .micro_wnop import read_test_senses
from .timing import least_seconds
from .workspace import workspace

NEUTRAL = POLARITY_NAMES.index("neutral")


def show(name: str, gold: np.ndarray, answers: np.ndarray) -> None:
    accuracy = 100 * (gold == answers).mean()
    print(f"{name:<44} accuracy {accuracy:.1f}  F1 {f1_score(gold, answers):.3f}")


def show_scores(name: str, gold: np.ndarray, scores: np.ndarray) -> None:
    show(name, gold, labels_of(scores) == SUBJECTIVE)


def show_polarity(name: str, gold: np.ndarray, answers: np.ndarray) -> None:
    polar, signed = gold > 0, np.isin(gold, (1, 2)) & (answers != NEUTRAL)
    three_way, sign = (100 * (gold == answers)[chosen].mean() for chosen in (polar, signed))
    print(f"{name:<44} three-way {three_way:.1f}  sign, where both give one, {sign:.1f}")


def calibration_error(shares: np.ndarray, scores: np.ndarray) -> float:
    """The mean gap between scores and outcomes, over ten bins of equal width."""
    bins = (scores * 10).astype(int).clip(max=9)
    return float(np.abs(np.bincount(bins, scores - shares)).sum() / len(scores))


def on_test_senses(glossary: Glossary, test: Seeds) -> None:
    table, gold = SenseTable.bundled(), test.subjective
    seen = int((table.seeds[test.rows] != NO_SEED).sum())
    print(f"Micro-WNOp: {len(gold)} senses, {seen} of them seeds")
    show("  Always objective", gold, np.zeros_like(gold))
    rated = {synset_id(s.synset): 1 - s.obj_score() for s in sentiwordnet.all_senti_synsets()}
    peer = np.array([rated[glossary.ids[row]] for row in test.rows])
    best = max(np.unique(peer), key=lambda threshold: ((peer >= threshold) == gold).mean())
    show("  SentiWordNet, at its best threshold", gold, peer >= best)
    show_scores("  Before the cut", gold, table.before_cut[test.rows])
    show("  The bundled table", gold, table.labels[test.rows] == SUBJECTIVE)
    show_polarity("  Polarity of the subjective senses", test.polarities, table.leanings[test.rows])
    print(
        f"  Calibration error {calibration_error(test.shares, table.subjectivity[test.rows]):.3f}"
    )


def cross_validated(space: Workspace, glossary: Glossary) -> None:
    seeds = recipe.read_seeds(space, glossary)
    scores = classify(recipe.fold_features(space, glossary, seeds), seeds)
    counted = recipe.representative(space, glossary, seeds)
    rows, gold = seeds.rows[counted], seeds.subjective[counted]
    after = scores.held_out_after_cut(Relations.bundled())[counted]
    print(f"senses.tsv, cross-validated: {len(gold)} senses")
    show_scores("  Before the cut", gold, scores.before_cut()[rows])
    show_scores("  After the cut", gold, after)
    leanings = scores.predicted_leanings()[rows]
    show_polarity("  Polarity of the subjective senses", seeds.polarities[counted], leanings)
    print(f"  Calibration error {calibration_error(seeds.shares[counted], after):.3f}")


def speed() -> None:
    edges, pull = cut_edges(Relations.bundled()), logit(SenseTable.bundled().before_cut)
    ours = least_seconds(lambda: minimum_cut(pull.clip(min=0), (-pull).clip(min=0), edges))
    whole = least_seconds(lambda: learn_senses({}))

    graph = nx.Graph()
    links = [(u, v, w) for (u, v), w in zip(edges.ends.tolist(), edges.weights, strict=True)]
    links += [("s" if p > 0 else "t", vertex, abs(p)) for vertex, p in enumerate(pull.tolist())]
    graph.add_weighted_edges_from(((u, v, round(w * RESOLUTION)) for u, v, w in links), "capacity")
    peer = least_seconds(lambda: nx.minimum_cut(graph, "s", "t"))
    print(f"The cut over all of WordNet: {ours:.2f} s, NetworkX {peer:.1f} s")
    print(f"learn_senses: {whole:.2f} s")


def main() -> None:
    options = parser(__doc__).parse_args()
    space = workspace(options)
    glossary = recipe.cached_glossary(space)
    counts = zip(LABELS, np.bincount(SenseTable.bundled().labels), strict=True)
    print("The table:", ", ".join(f"{count:,} {label}" for label, count in counts))
    on_test_senses(glossary, read_test_senses(options, glossary))
    cross_validated(space, glossary)
    speed()


if __name__ == "__main__":
    main()
