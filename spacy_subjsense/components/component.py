"""The pipeline component behind every factory: batching, saving and loading."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import raise_error

from ..analysis import Analyzer
from ..corpora.decoding import read_text
from ..errors import ModelError, SetupError
from ..grouping import in_groups
from ..models import Models
from ..overrides import Overrides
from ..settings import Settings
from ..storage import FORMAT, check_format, write_whole
from . import needs, scoring, tagging
from .extensions import register_extensions

BATCH_TOKENS = 4096
"""Enough to drown the cost of a call, and few enough that Docs die young for Python's collector."""
SAVED_FILE = "subjsense.msgpack"

ErrorHandler = Callable[[str, Any, list[Doc], Exception], Any]


class SubjectivityTagger:
    """Runs one or more stages. A user's models and overrides are saved inside the pipeline."""

    def __init__(
        self, name: str, *, factory: str, stages: Sequence[str], lang: str, settings: Settings
    ) -> None:
        needs.check_language(factory, lang)
        register_extensions()
        self.name = name
        self.factory = factory
        self.stages = tuple(stages)
        self.lang = lang
        self.settings = settings
        self._paths: dict[str, str | None] = {"models": None, "overrides": None}
        self._overrides_text = ""
        self._analyzer: Analyzer | None = None
        self._error_handler: ErrorHandler = raise_error

    def use_files(self, models: str | None, overrides: str | None, *, now: bool) -> None:
        """Take a user's files: now, or on first use unless a saved copy has been loaded by then."""
        self._paths = {"models": models, "overrides": overrides}
        self._analyzer = None
        if now:
            self._loaded()

    def _loaded(self) -> Analyzer:
        if self._analyzer is not None:
            return self._analyzer
        models, overrides = self._paths["models"], self._paths["overrides"]
        return self._load(Models.from_folder(models), _read_overrides(overrides), overrides or "")

    def _load(self, models: Models, overrides_text: str, origin: str) -> Analyzer:
        overrides = Overrides.parse(overrides_text, origin)
        self._overrides_text = overrides_text
        self._analyzer = Analyzer(self.lang, self.settings, models, overrides)
        return self._analyzer

    def _tag(self, docs: Sequence[Doc]) -> None:
        tagging.tag(self.factory, self.stages, self._loaded(), docs)

    def __call__(self, doc: Doc) -> Doc:
        self._tag([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        for batch in in_groups(docs, len, most_items=batch_size, full_size=BATCH_TOKENS):
            yield from self._tagged(batch)

    def _tagged(self, docs: list[Doc]) -> list[Doc]:
        """The Docs less those that fail, if the pipeline's error handler lets that pass."""
        try:
            self._tag(docs)
            return docs
        except Exception as error:
            if self._error_handler is raise_error or len(docs) == 1:
                self._error_handler(self.name, self, docs, error)
                return []
        return [tagged for doc in docs for tagged in self._tagged([doc])]

    def set_error_handler(self, error_handler: ErrorHandler) -> None:
        self._error_handler = error_handler

    def get_error_handler(self) -> ErrorHandler:
        return self._error_handler

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return scoring.score(list(examples), self.stages)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        contents = {"models": self._loaded().models.files, "overrides": self._overrides_text}
        return srsly.msgpack_dumps({"format": FORMAT, "paths": self._paths, **contents})

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        origin = f"The saved {self.name} component"
        try:
            saved = srsly.msgpack_loads(data)
            check_format(saved["format"], origin)
            models, text = Models(saved["models"], f"{self.name}/"), str(saved["overrides"])
            # As in spacy.load(..., config=...): a path that was not the saved one is meant.
            new = {key: path for key, path in self._paths.items() if path != saved["paths"][key]}
        except ModelError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise ModelError(f"{origin} is damaged. Restore it, or save it again.") from error
        if self._analyzer is None:
            if path := new.get("models"):
                models = Models.from_folder(path)
            if path := new.get("overrides"):
                text, origin = _read_overrides(path), path
        self._load(models, text, origin)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        write_whole(Path(path) / SAVED_FILE, self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        file = Path(path) / SAVED_FILE
        if not file.is_file():
            raise ModelError(f"The saved pipeline lacks {file}. Restore it, or save it again.")
        return self.from_bytes(file.read_bytes())

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_analyzer": None, "saved": self.to_bytes()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Unpickling skips __init__, and a new interpreter has no extensions yet.
        register_extensions()
        saved = state.pop("saved")
        self.__dict__.update(state)
        self.from_bytes(saved)


def _read_overrides(path: str | None) -> str:
    if path is None:
        return ""
    if not Path(path).expanduser().is_file():
        raise SetupError(f"The overrides file {path!r} does not exist. Check its path.")
    return read_text(Path(path).expanduser())
