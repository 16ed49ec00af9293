"""Distils the teacher into the accurate sentence model."""

import numpy as np

from ..context import teacher, transfer
from ..context.outputs import ANYONE, WRITER
from ..probability import sigmoid
from ..sentences import distil
from .encoder import labelled, scored_labelled, scored_raw
from .workspace import Workspace

RAW_WORDS = 2_000_000


def _telling(scored: transfer.Scored) -> list[int]:
    """The raw sentences to learn from: long ones and close calls teach the most."""
    sizes = np.diff(scored.bounds)
    anyone, writer = sigmoid(scored.sentence_logits[:, [ANYONE, WRITER]]).T
    is_plain_review = writer > 0.93
    worth = np.where(is_plain_review, 0.15, 0.5 + 4 * anyone * (1 - anyone) + (anyone - writer))
    order = np.argsort(np.random.default_rng(0).exponential(size=len(sizes)) / worth)
    return order[: sizes[order].cumsum().searchsorted(RAW_WORDS)].tolist()


def rebuild(space: Workspace) -> None:
    def train() -> dict[str, object]:
        gold, known, raw = labelled(space), scored_labelled(space), scored_raw(space)
        with_voice = {example.text for example in gold if not np.isnan(example.writer)}
        rows = [row for row, text in enumerate(known.texts) if text in with_voice]
        taught = [
            (known, rows, transfer.targets(known, gold, set())),
            (raw, _telling(raw), transfer.targets(raw, [], set())),
        ]
        return distil.train(taught).state_dict()

    weights = space.cached("accurate", train)
    model = teacher.Transformer(distil.STUDENT)
    model.load_state_dict(weights)
    space.bundle(distil.export(model))
