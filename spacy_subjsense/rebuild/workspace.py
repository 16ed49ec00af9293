"""Where a rebuild reads, caches and writes."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import joblib

from ..storage import BUNDLED, Part

T = TypeVar("T")


@dataclass(frozen=True)
class Workspace:
    data: Path
    """The folder of training data that holds third parties' text."""
    written: Path
    """The project's own `training_data` folder."""
    cache: Path
    """Slow intermediate results. Delete a file there to have it made again."""

    def cached(self, name: str, build: Callable[[], T], *, inputs: object = None) -> T:
        """What `build` gave before, unless the JSON value `inputs` has changed since."""
        if inputs is not None:
            name += f"-{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:12]}"
        path = self.cache / f"{name}.joblib"
        if not path.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            joblib.dump(build(), partial)
            partial.replace(path)
        return joblib.load(path)

    def bundle(self, part: Part) -> None:
        """Make `part` the model that the package ships."""
        part.save(BUNDLED)
