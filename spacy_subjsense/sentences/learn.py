"""Refits the verdict to a user's field, from a few hundred labelled sentences."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import spacy
from scipy import sparse

from ..batch import Batch
from ..context.encoder import Context, Encoder
from ..corpora.mpqa import doc_of_sentences
from ..errors import InputError
from ..models import Models
from . import features
from .fitting import fit_logistic, log_loss
from .verdict import VerdictModel, variant

TARGETS = {
    "objective": (0.0, np.nan),
    "subjective": (1.0, np.nan),
    "writer": (1.0, 1.0),
    "reported": (1.0, 0.0),
}
"""For each label: is it anyone's private state, and if so, is it the writer's?"""
FEWEST_EXAMPLES = 10
PENALTIES = (0.3, 1.0, 3.0, 10.0, 100.0)
FOLDS = 4


def learn_sentences(
    examples: Iterable[tuple[str, str]], *, models: str | Path | None = None
) -> VerdictModel:
    """The current verdict model, adjusted to (sentence, label) pairs.

    A label is "objective", "subjective", "writer" or "reported". Cross-validation decides how far
    the model moves, so few or noisy labels change little.
    """
    examples = [(text, label) for text, label in examples if text.strip()]
    targets = _targets([label for _, label in examples])
    current = Models.from_folder(models)
    encoder, model = current.get(Encoder), current.get(VerdictModel)
    nlp = spacy.blank("en")
    batch = Batch([doc_of_sentences(nlp, [text]) for text, _ in examples], parsed=False)
    codes = encoder.vocabulary.codes(batch)
    adaptation = {}
    for network, narrow in (("narrow", True), ("full", False)):
        context = encoder.read(codes, batch.bounds, narrow=narrow)
        # The filter's weights read either network's logits, and need no parse.
        words = {
            features.WORDS: features.word_features(context.sentences),
            features.LONE: features.lone_features(batch, context.sentences),
        }
        offsets = model.logits(variant(narrow=True, accurate=False), words)
        offsets += model.adjustment(context, batch.bounds, narrow=narrow)
        for part, values in _adapt(batch, context, offsets, targets).items():
            name = f"{network}/{part}"
            adaptation[name] = (values + model.adaptation.get(name, 0)).astype(np.float32)
    return replace(model, adaptation=adaptation)


def _targets(labels: list[str]) -> np.ndarray:
    if unknown := set(labels) - set(TARGETS):
        raise InputError(f"{min(unknown)!r} is not a label. Use one of {', '.join(TARGETS)}.")
    if len(labels) < FEWEST_EXAMPLES or len({label == "objective" for label in labels}) < 2:
        raise InputError(
            f"Refitting needs at least {FEWEST_EXAMPLES} labelled sentences, some objective and "
            f"some not, and got {len(labels)} labelled {' or '.join(sorted(set(labels)))}. "
            "A few hundred work well."
        )
    return np.array([TARGETS[label] for label in labels]).T


def _adapt(
    batch: Batch, context: Context, offsets: np.ndarray, targets: np.ndarray
) -> dict[str, np.ndarray]:
    """Weights for each word, for its general vector, and for the network's sentence summary."""
    rows, columns = np.unique(context.rows, return_inverse=True)
    shares = (1 / np.sqrt(batch.sentence_sizes)).repeat(batch.sentence_sizes)
    bag = sparse.csr_matrix((shares, (batch.sentence_of, columns)))
    centre = context.summaries.mean(0)
    spread = max(float(np.linalg.norm(context.summaries - centre, axis=1).mean()), 1e-6)
    dense = [bag @ context.encoder.vectors(rows), (context.summaries - centre) / spread]
    design = sparse.hstack([bag, *dense, np.ones((batch.sentence_count, 1))], format="csr")
    fitted = np.stack([_fit(design, *row) for row in zip(targets, offsets, strict=True)], axis=1)
    own, of_vectors, of_summaries, bias = np.split(
        fitted, np.cumsum([len(rows), *(block.shape[1] for block in dense)])
    )
    words = context.encoder.vectors(np.arange(len(context.encoder.words))) @ of_vectors
    words[rows] += own
    of_summaries = of_summaries / spread
    return {"words": words, "summaries": of_summaries, "bias": bias[0] - centre @ of_summaries}


def _fit(design: sparse.csr_matrix, targets: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    known = (~np.isnan(targets)).astype(float)
    targets = np.nan_to_num(targets)
    folds = np.random.default_rng(0).permutation(len(targets)) % FOLDS

    def fit(penalty: float, weights: np.ndarray) -> np.ndarray:
        return fit_logistic(design, targets, weights, penalty=penalty, offsets=offsets)

    def held_out_loss(penalty: float) -> float:
        return sum(
            log_loss(design @ fit(penalty, known * ~left) + offsets, targets, known * left)
            for left in (folds == fold for fold in range(FOLDS))
        )

    return fit(min(PENALTIES, key=held_out_loss), known)
