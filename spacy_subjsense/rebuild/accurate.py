"""Distils the teacher into the accurate sentence model."""

import numpy as np

from ..context import teacher, transfer
from ..context.outputs import ANYONE, WRITER
from ..probability import sigmoid
from ..sentences import distil
from .encoder import all_scored, labelled
from .workspace import Workspace

RAW_WORDS = 2_000_000


def _telling(scored: transfer.Scored, words: int) -> list[int]:
    """The raw sentences to learn from: close calls and reports teach the most."""
    sizes = np.diff(scored.bounds)
    anyone, writer = sigmoid(scored.sentence_logits[:, [ANYONE, WRITER]]).T
    is_plain_review = writer > 0.93
    worth = np.where(is_plain_review, 0.15, 0.5 + 4 * anyone * (1 - anyone) + (anyone - writer))
    order = np.argsort(np.random.default_rng(0).exponential(size=len(sizes)) / worth)
    return order[: sizes[order].cumsum().searchsorted(words)].tolist()


def rebuild(space: Workspace) -> None:
    def train() -> dict[str, object]:
        gold, (known, raw) = labelled(space), all_scored(space)
        with_voice = {example.text for example in gold if not np.isnan(example.writer)}
        chosen = [
            (part, [n for n, t in enumerate(part.texts) if t in with_voice]) for part in known
        ]
        chosen += [(part, _telling(part, RAW_WORDS // len(raw))) for part in raw]
        taught = [(part, rows, transfer.targets(part, gold, set())) for part, rows in chosen]
        return distil.train(taught).state_dict()

    weights = space.cached("accurate", train)
    model = teacher.Transformer(distil.STUDENT, distil.STUDENT_LAYERS)
    model.load_state_dict(weights)
    space.bundle(distil.export(model))
