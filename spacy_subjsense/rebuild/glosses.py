"""The gloss embeddings that the sense labels and WSD both learn from."""

import numpy as np

from ..corpora.wordnet import all_synsets, gloss_text
from .workspace import Workspace


def gloss_embeddings(space: Workspace) -> np.ndarray:
    """One float16 unit vector a synset, in the inventory's order."""

    def build() -> np.ndarray:
        from ..context.pretrained import GLOSS_ENCODER, embed

        return embed([gloss_text(synset) for synset in all_synsets()], GLOSS_ENCODER)

    return space.cached("glosses", build)
