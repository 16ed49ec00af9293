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


def cue_findings(
    batch: Batch,
    word_logits: np.ndarray,
    voices: Sequence[str],
    known: Sequence[Finding],
    unexplained: np.ndarray,
) -> list[Finding]:
    """The encoder's cues in subjective sentences, where no known clue stands.

    An `unexplained` sentence gets its strongest word, however weak.
    """
    cues = word_logits[:, CUE].copy()
    cues[[word for finding in known for word in finding.words]] = -np.inf
    starts = batch.bounds[:-1]
    strongest = np.maximum(np.maximum.reduceat(cues, starts), -1e9)
    cutoffs = np.where(unexplained, np.minimum(strongest, CUE_LOGIT), CUE_LOGIT)
    cutoffs[[voice == "objective" for voice in voices]] = np.inf
    words = (cues >= cutoffs.repeat(batch.sentence_sizes)).nonzero()[0]
    if not len(words):
        return []
    sentences = batch.sentence_of[words]
    opens = np.ones(len(words), bool)
    opens[1:] = (words[1:] != words[:-1] + 1) | (sentences[1:] != sentences[:-1])
    runs = opens.nonzero()[0]
    polar = np.maximum.reduceat(word_logits[words, POLARITY][:, :2], runs)
    polarities = np.where(polar.max(1) > SURE_POLARITY, polar.argmax(1), len(POLARITIES) - 1)
    return [
        Finding(
            range(first, last + 1), "context", "", score, POLARITIES[polarity], voices[sentence]
        )
        for first, last, score, polarity, sentence in zip(
            words[runs].tolist(),
            np.maximum.reduceat(words, runs).tolist(),
            sigmoid(np.maximum.reduceat(cues[words], runs).astype(np.float64)).tolist(),
            polarities.tolist(),
            sentences[runs].tolist(),
            strict=True,
        )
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
