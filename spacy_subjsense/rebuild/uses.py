"""Weighs the senses against the encoder, on word uses that the encoder has not seen."""

import numpy as np

from ..analysis import Analysis, Analyzer
from ..batch import Batch
from ..corpora import training
from ..models import Models
from ..overrides import Overrides
from ..senses.table import SenseTable
from ..senses.uses import UseModel, use_features
from ..sentences.fitting import fit_logistic
from ..settings import Settings
from .parsing import parsed
from .workspace import Workspace

RUNNING_TEXT_WEIGHT = 0.1
"""A word of running text counts this much against a marked use: most are easy."""


def _features(batch: Batch) -> np.ndarray:
    analysis = Analysis(batch)
    Analyzer("en", Settings(), Models(), Overrides()).wsd(analysis)
    assert analysis.context is not None and analysis.candidates is not None
    scores = SenseTable.bundled().subjectivity
    return use_features(analysis.context, batch.sentence_of, analysis.candidates, scores).T


def marked_uses(space: Workspace) -> tuple[np.ndarray, np.ndarray]:
    uses = training.read_word_uses(space.written / "word_uses")
    uses = [use for use in uses if training.held_out(use.text)]
    batch = Batch(list(parsed(space, "dev-uses", [[use.text] for use in uses])))
    words = [
        first + batch.char_ends[first:last].searchsorted(use.start, "right")
        for use, first, last in zip(uses, batch.doc_bounds, batch.doc_bounds[1:], strict=False)
    ]
    return _features(batch)[words], np.array([use.subjective for use in uses], float)


def running_text(space: Workspace) -> tuple[np.ndarray, np.ndarray]:
    """The words outside any cue, and the cues of one word."""
    passages = training.read_passages(space.data / "sentences-dev.jsonl.gz")
    sentences = [s for p in passages for s in p.sentences if s.text == " ".join(s.text.split())]
    batch = Batch(list(parsed(space, "dev-running-text", [[s.text] for s in sentences])))
    places = list(zip(batch.doc_of, batch.char_starts, batch.char_ends, strict=True))
    is_cue = np.array([(start, end) in sentences[doc].cues for doc, start, end in places])
    in_cue = [any(a <= start < b for a, b in sentences[doc].cues) for doc, start, _ in places]
    is_known = is_cue | ~np.array(in_cue)
    return _features(batch)[is_known], is_cue[is_known].astype(float)


def rebuild(space: Workspace) -> None:
    (marked, labels), (running, cues) = marked_uses(space), running_text(space)
    weights = np.concatenate((np.ones(len(labels)), np.where(cues, 5.0, 1.0) * RUNNING_TEXT_WEIGHT))
    features, targets = np.concatenate((marked, running)), np.concatenate((labels, cues))
    space.bundle(UseModel(fit_logistic(features, targets, weights, penalty=0.5)))
