"""What a sentence's verdict is made from. Every function gives one row a feature."""

from collections.abc import Sequence

import numpy as np

from ..batch import Batch
from ..context.outputs import ANYONE, WRITER
from ..findings import Finding
from ..probability import logit, sigmoid

NEIGHBOURHOOD = 6
"""How many sentences on either side make up the wider setting."""
CLUE_KINDS = ("sense", "pattern", "collocation")

WORDS, NEIGHBOURS, QUOTATIONS = "words", "neighbours", "quotations"
TRANSFORMER, HOLDERS, LONE = "transformer", "holders", "lone"


def word_features(logits: np.ndarray) -> np.ndarray:
    """A network's own opinion: anyone's, the writer's, and the writer's share of anyone's."""
    features = np.ones((4, len(logits)))
    features[1:3] = logits[:, [ANYONE, WRITER]].T
    anyone, writer = sigmoid(features[1:3])
    features[3] = logit(writer / np.maximum(anyone, 1e-6), margin=0.02)
    return features


def neighbour_features(batch: Batch, logits: np.ndarray) -> np.ndarray:
    """The adjacent sentences and the wider setting, within the Doc.

    Each feature lies between -1 and 1, so neighbours tip a close call and never a clear one.
    A short Doc says little about its setting, so it counts for less.
    """
    count, docs = batch.sentence_count, batch.doc_of_sentence
    leanings = np.tanh(0.5 * logits[:, [ANYONE, WRITER]].T.astype(np.float64))
    totals = np.zeros((2, count + 1))
    np.cumsum(leanings, axis=1, out=totals[:, 1:])
    places = np.arange(count)
    doc_starts, doc_ends = docs.searchsorted(docs), docs.searchsorted(docs, "right")
    features = np.empty((4, count))
    for row, reach in ((0, 1), (2, NEIGHBOURHOOD)):
        starts = np.maximum(places - reach, doc_starts)
        ends = np.minimum(places + reach + 1, doc_ends)
        around = totals[:, ends] - totals[:, starts] - leanings
        features[row : row + 2] = around / (ends - starts + reach // 2)
    return features


def lone_features(batch: Batch, logits: np.ndarray) -> np.ndarray:
    """For a Doc's only sentence, the writer's share of its subjectivity; 0 for the others."""
    docs = batch.doc_of_sentence
    return (np.bincount(docs)[docs] == 1) * sigmoid(word_features(logits)[3:])


def quotation_features(batch: Batch, quoted: np.ndarray, cues: np.ndarray) -> np.ndarray:
    """How much of the sentence stands inside quotation marks, and how much of its cues."""
    features = np.zeros((3, batch.sentence_count))
    if quoted.any():
        starts, strength = batch.bounds[:-1], sigmoid(cues.astype(np.float64))
        features[0] = np.add.reduceat(quoted.astype(np.int64), starts) / batch.sentence_sizes
        features[1] = features[0] > 0.75
        features[2] = np.add.reduceat(strength * quoted, starts)
        features[2] /= np.add.reduceat(strength, starts) + 0.1
    return features


def clue_features(batch: Batch, findings: Sequence[Finding]) -> dict[str, np.ndarray]:
    """For each kind of clue, and for each voice, the best score and the damped sum of scores."""
    groups = (*CLUE_KINDS, "context", "writer", "reported", "named")
    row_of = {group: row for row, group in enumerate(groups)}
    best, total = np.zeros((2, len(groups), batch.sentence_count))
    if findings:
        sentences = batch.sentence_of[[finding.words.start for finding in findings]]
        scores = np.array([finding.score for finding in findings])
        is_named = np.array([f.voice == "reported" and bool(f.sources) for f in findings])
        rows = [row_of[f.kind] for f in findings] + [row_of[f.voice] for f in findings]
        rows += [row_of["named"]] * len(findings)
        places = np.array(rows), np.concatenate([sentences] * 3)
        scores = np.concatenate((scores, scores, scores * is_named))
        np.maximum.at(best, places, scores)
        np.add.at(total, places, scores)
    both = np.stack((best, np.log1p(total)), axis=1)
    features = {kind: both[row_of[kind]] for kind in CLUE_KINDS}
    return features | {HOLDERS: np.concatenate(both[row_of["writer"] :])}
