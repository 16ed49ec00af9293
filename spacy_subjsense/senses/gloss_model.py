"""The bundled classifier's first step: kernel ridge regression on what a sense's gloss says."""

import numpy as np
from scipy import sparse
from scipy.linalg import cho_factor, cho_solve
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

from .glossary import Glossary
from .relations import RELATIONS
from .seeds import FOLDS, Seeds
from .table import POLARITY_NAMES

ANTONYMS = ("antonym", "extended-antonym")
OWN_GLOSS, NEIGHBOURS_GLOSSES, WORDS = 1.2, 0.8, 0.25
"""How much each view of a sense counts in the kernel."""
RIDGE = 0.3
BLOCK = 2048
"""Senses scored at a time: the whole kernel would take 8 GB."""


def gloss_scores(glossary: Glossary, embeddings: np.ndarray, seeds: Seeds) -> np.ndarray:
    """Every synset's scores from the model that held out each fold: (fold, synset, score).

    The scores are its subjectivity, then how positive, negative and neutral it is if subjective.
    """
    meanings, words = _meanings(glossary, embeddings), _words(glossary)
    seed_meanings, seed_words = meanings[seeds.rows], words[seeds.rows]
    kernel = _gaussian(seed_meanings, seed_meanings)
    kernel += seed_words @ seed_words.T
    polarities = np.eye(len(POLARITY_NAMES))[seeds.polarities, 1:]
    duals = []
    for fold in range(FOLDS):
        known = seeds.folds != fold
        duals.append(_dual_weights(kernel, seeds.shares[:, None], known))
        duals.append(_dual_weights(kernel, polarities, known & (seeds.polarities > 0)))
    weights = np.hstack(duals)
    scores = words @ (seed_words.T @ weights)
    for start in range(0, len(glossary), BLOCK):
        block = slice(start, start + BLOCK)
        scores[block] += _gaussian(meanings[block], seed_meanings) @ weights
    return scores.reshape(len(glossary), FOLDS, -1).swapaxes(0, 1)


def _meanings(glossary: Glossary, embeddings: np.ndarray) -> np.ndarray:
    """Each sense's embedding beside the mean of its neighbours', in which hubs count less."""
    alike = {relation: 1.0 for relation in RELATIONS if relation not in ANTONYMS}
    links = glossary.relations.weighted(alike).edges().matrix(len(glossary))
    mean = normalize(links / np.sqrt(links.sum(axis=0) + 1), "l1").astype(np.float32)
    own = embeddings.astype(np.float32)
    # A little of its own stands in for the neighbours of a sense that has none.
    around = normalize(mean @ own + 0.1 * own)
    return np.hstack([OWN_GLOSS**0.5 * own, NEIGHBOURS_GLOSSES**0.5 * around])


def _words(glossary: Glossary) -> sparse.csr_matrix:
    def terms(row: int) -> list[str]:
        return [
            *glossary.definitions[row],
            *(f"lemma {lemma}" for lemma in glossary.lemmas[row]),
            *(f"below {ancestor}" for ancestor in glossary.ancestors[row]),
            glossary.categories[row],
        ]

    vectorizer = TfidfVectorizer(analyzer=terms, sublinear_tf=True, dtype=np.float32)
    return WORDS**0.5 * vectorizer.fit_transform(range(len(glossary)))


def _gaussian(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The vectors all have one length, so their products give their distances."""
    kernel = first @ second.T
    kernel -= OWN_GLOSS + NEIGHBOURS_GLOSSES
    return np.exp(kernel, out=kernel)


def _dual_weights(kernel: np.ndarray, targets: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Each seed's weight in each score; 0 for those that are not known."""
    system = kernel[np.ix_(known, known)]
    system[np.diag_indices_from(system)] += RIDGE
    weights = np.zeros(targets.shape, np.float32)
    factor = cho_factor(system.T, overwrite_a=True, check_finite=False)
    weights[known] = cho_solve(factor, targets[known].astype(np.float32), check_finite=False)
    return weights
