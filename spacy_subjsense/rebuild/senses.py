"""Builds the table of sense labels, the relations and the aids to looking senses up."""

import joblib
import numpy as np

from ..corpora.training import read_tsv, unmark
from ..corpora.wordnet import wordnet
from ..inventory import PARTS_OF_SPEECH
from ..senses.classifier import FoldScores, classify
from ..senses.evidence import Evidence
from ..senses.gloss_model import gloss_scores
from ..senses.glossary import Glossary, read_glossary
from ..senses.labelling import label_senses
from ..senses.lookup import LookupAids
from ..senses.relations import RELATIONS, Relations
from ..senses.seeds import Seeds
from ..senses.word_lists import read_hu_liu, read_ntumc, read_vader
from .glosses import gloss_embeddings
from .workspace import Workspace

EDGE_SCALES = (0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
"""What the relations' weights may be multiplied by."""
TOLERANCE = 1.03
"""How much worse than the best scale's Brier score a heavier scale's may be."""
EXCEPTION_FILES = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=True))


def rebuild(space: Workspace) -> None:
    glossary = cached_glossary(space)
    seeds = read_seeds(space, glossary)
    scores = classify(fold_features(space, glossary, seeds), seeds)
    relations = choose_weights(space, glossary, scores)
    column = seeds.column(len(glossary))
    space.bundle(relations)
    space.bundle(label_senses(scores.before_cut(), column, scores.leanings(), relations))
    space.bundle(lookup_aids(space))


def cached_glossary(space: Workspace) -> Glossary:
    return space.cached("sense-glossary", read_glossary)


def read_seeds(space: Workspace, glossary: Glossary) -> Seeds:
    written = sorted((space.written / "senses").glob("*.tsv"))
    return Seeds.read([*written, space.data / "senses.tsv"], glossary.row_of)


def fold_features(space: Workspace, glossary: Glossary, seeds: Seeds) -> np.ndarray:
    scores = space.cached(
        f"sense-gloss-scores-{joblib.hash(seeds)[:8]}",
        lambda: gloss_scores(glossary, gloss_embeddings(space), seeds),
    )
    lexicons = space.data / "lexicons"
    evidence = Evidence(
        glossary, [read_hu_liu(lexicons), read_vader(lexicons)], read_ntumc(lexicons)
    )
    return np.stack([evidence.features(fold) for fold in scores])


def representative(space: Workspace, glossary: Glossary, seeds: Seeds) -> np.ndarray:
    """Which seeds to validate on: the others were picked for being hard."""
    return np.isin(seeds.rows, Seeds.read([space.data / "senses.tsv"], glossary.row_of).rows)


def choose_weights(space: Workspace, glossary: Glossary, scores: FoldScores) -> Relations:
    """The paper's list-derived weights, at the heaviest scale that cross-validates well.

    Light edges all score alike, and the heavier they are, the further a user's seeds reach.
    """
    noisy = glossary.noisy_labels(read_hu_liu(space.data / "lexicons"))
    counted = representative(space, glossary, scores.seeds)
    shares = scores.seeds.shares[counted]
    choices = [glossary.relations.weighted_by_agreement(noisy, RELATIONS, s) for s in EDGE_SCALES]
    held_out = [scores.held_out_after_cut(relations)[counted] for relations in choices]
    losses = np.array([np.mean((after - shares) ** 2) for after in held_out])
    return choices[np.flatnonzero(losses <= TOLERANCE * losses.min())[-1]]


def lookup_aids(space: Workspace) -> LookupAids:
    uses = read_tsv(space.data / "sense-uses.tsv")
    longest_first = sorted(uses, key=lambda use: -len(use["text"]))
    shortest = {use["synset"]: unmark(use["text"])[0] for use in longest_first}
    irregular: dict[str, list[str]] = {}
    for part, name in EXCEPTION_FILES.items():
        with wordnet().open(f"{name}.exc") as lines:
            irregular |= {f"{form} {part}": bases for form, *bases in map(str.split, lines)}
    return LookupAids(dict(sorted(shortest.items())), irregular)
