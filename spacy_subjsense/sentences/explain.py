"""Makes the clues explain the verdict: one at least where it is subjective, none against it."""

from collections.abc import Sequence

import numpy as np

from ..batch import Batch
from ..context.outputs import CUE, POLARITIES, POLARITY
from ..findings import Finding
from ..probability import sigmoid

CUE_LOGIT = -0.4
"""A word is a cue from here up: the best word overlap on the dev sentences."""
SURE_POLARITY = 1.0
LAST_RESORT = np.float32(1000)
FILLERS = (
    *("a", "an", "the", "and", "or", "of", "to", "in", "on", "at", "for", "with", "that", "it"),
    *("is", "are", "was", "were", "be", "been", "'s", "i", "we", ",", ".", "-", '"', "'"),
)
"""Words that may stand inside a cue, but do not start or end one."""


def cue_findings(
    batch: Batch,
    word_logits: np.ndarray,
    is_filler: np.ndarray,
    voices: Sequence[str],
    known: Sequence[Finding],
    unexplained: np.ndarray,
) -> list[Finding]:
    """The encoder's runs of cue words in subjective sentences, but none that holds a known clue.

    An `unexplained` sentence gets its strongest word, however weak.
    """
    is_known = np.zeros(len(batch), bool)
    is_known[[word for finding in known for word in finding.words]] = True
    cues = word_logits[:, CUE]
    # Fillers and vetoed words are a sentence's reason only where it has no other word.
    ranks = cues - LAST_RESORT * (is_filler | is_known)
    strongest = np.maximum.reduceat(ranks, batch.bounds[:-1])
    cutoffs = np.where(unexplained, np.minimum(strongest, CUE_LOGIT), CUE_LOGIT)
    cutoffs[[voice == "objective" for voice in voices]] = np.inf
    cutoffs = cutoffs.repeat(batch.sentence_sizes)
    words = (ranks >= cutoffs).nonzero()[0]
    if not len(words):
        return []
    breaks = cues < CUE_LOGIT
    breaks[1:] |= breaks[:-1]
    breaks[batch.bounds[:-1]] = True
    run_of = breaks.cumsum()
    runs = np.unique(run_of[words], return_index=True)[1]
    firsts, lasts = words[runs], np.maximum.reduceat(words, runs)
    sentences = batch.sentence_of[firsts]
    is_new = unexplained[sentences] | (np.bincount(run_of, is_known)[run_of[firsts]] == 0)
    polar = np.maximum.reduceat(word_logits[words, POLARITY][:, :2], runs)
    polarities = np.where(polar.max(1) > SURE_POLARITY, polar.argmax(1), len(POLARITIES) - 1)
    # Short numbers are quicker to store and to read back.
    scores = sigmoid(np.maximum.reduceat(cues[words], runs).astype(np.float64)).round(6)
    columns = (column[is_new].tolist() for column in (firsts, lasts, scores, polarities, sentences))
    return [
        Finding(range(first, last + 1), "context", "", score, POLARITIES[polarity], voices[row])
        for first, last, score, polarity, row in zip(*columns, strict=True)
    ]


def by_sentence(batch: Batch, findings: Sequence[Finding]) -> dict[int, list[Finding]]:
    grouped: dict[int, list[Finding]] = {}
    sentences = batch.sentence_of[[finding.words.start for finding in findings]].tolist()
    for sentence, finding in zip(sentences, findings, strict=True):
        grouped.setdefault(sentence, []).append(finding)
    return grouped


def align_voices(clues: Sequence[Finding], voice: str) -> None:
    """A reported sentence has no clue of the writer's, and the writer's has one at least."""
    if voice == "reported":
        for clue in clues:
            clue.voice = voice
    elif all(clue.voice != "writer" for clue in clues):
        likeliest = max(clues, key=lambda clue: (not clue.sources, clue.kind == "context"))
        likeliest.voice, likeliest.sources = "writer", ()
