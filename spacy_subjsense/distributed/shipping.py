"""Takes a pipeline to the workers, each of which loads it once."""

import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import spacy
from dask import delayed
from spacy.language import Language

from ..documents import forgetting

PipelineSource = Language | str | Path
"""A pipeline, or the name or folder of one that every worker can load."""

# A memory zone belongs to the whole vocabulary, so a worker's threads have to take turns.
_TURN = threading.Lock()


@dataclass(frozen=True)
class Shipment:
    identity: str
    """New for each job, so that a folder which was saved again is loaded again."""
    source: str = field(compare=False, repr=False)
    """The pipeline's name, or its config where there is `data`."""
    data: bytes | None = field(compare=False, repr=False)

    @classmethod
    def of(cls, nlp: PipelineSource) -> Self:
        identity = uuid.uuid4().hex
        if isinstance(nlp, Language):
            return cls(identity, nlp.config.to_str(), nlp.to_bytes())
        return cls(identity, str(nlp), None)

    @contextmanager
    def opened(self) -> Iterator[Language]:
        """The worker's copy. Docs end with the block, and so do the words that they brought."""
        with _TURN:
            nlp = _load(self)
            with forgetting(nlp):
                yield nlp


def as_task(value: Any) -> Any:
    """One node of the graph for all tasks to share. Scattered data would die with its worker."""
    return delayed(value, traverse=False)


@lru_cache(maxsize=2)
def _load(shipment: Shipment) -> Language:
    if shipment.data is None:
        return spacy.load(shipment.source)
    config = spacy.util.load_config_from_str(shipment.source)
    return spacy.util.load_model_from_config(config).from_bytes(shipment.data)
