"""The format of model files: NumPy arrays and JSON in one zip archive, never pickles."""

import io
import json
import uuid
import zipfile
import zlib
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from .errors import ModelError

FORMAT = 1
BUNDLED = Path(__file__).parent / "data"
_HEADER = "header"


class Part:
    """One model file. A subclass is a dataclass of arrays, dicts of arrays and JSON values."""

    FILE: ClassVar[str]

    def to_bytes(self) -> bytes:
        arrays: dict[str, Any] = {}
        values = {}
        for field in fields(self):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            if isinstance(value, np.ndarray):
                arrays[field.name] = value
            elif isinstance(value, dict) and isinstance(next(iter(value.values()), 0), np.ndarray):
                arrays |= {f"{field.name}.{key}": array for key, array in value.items()}
            else:
                values[field.name] = value
        header = {"format": FORMAT, "values": values}
        arrays[_HEADER] = np.frombuffer(json.dumps(header, ensure_ascii=False).encode(), np.uint8)
        file = io.BytesIO()
        np.savez_compressed(file, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes, origin: str) -> Self:
        """Read a model. `origin` names the file in errors."""
        try:
            with np.load(io.BytesIO(data)) as archive:
                header = json.loads(archive[_HEADER].tobytes())
                check_format(header["format"], origin)
                values = header["values"]
                for name in archive.files:
                    field, _, key = name.partition(".")
                    if key:
                        values.setdefault(field, {})[key] = archive[name]
                    elif name != _HEADER:
                        values[field] = archive[name]
            return cls(**values)
        except ModelError:
            raise
        except (
            OSError, EOFError, KeyError, TypeError, ValueError, RuntimeError,
            zipfile.BadZipFile, zlib.error,
        ) as error:  # fmt: skip
            raise ModelError(
                f"The model file {origin} is damaged. Restore it from a copy or learn it again; "
                "if it came with the package, reinstall spacy-subjsense."
            ) from error

    def save(self, folder: str | Path) -> None:
        """Write the file whole or not at all."""
        write_whole(Path(folder).expanduser() / self.FILE, self.to_bytes())

    @classmethod
    def bundled(cls) -> Self:
        """The model that came with the package, loaded once a process."""
        return _bundled(cls)  # type: ignore[arg-type,return-value]


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def check_format(version: int, origin: str) -> None:
    if version > FORMAT:
        raise ModelError(
            f"{origin} has format version {version}, and this release reads up to {FORMAT}: "
            "a newer release wrote it. Upgrade spacy-subjsense."
        )


@cache
def _bundled(kind: type[Part]) -> Part:
    path = BUNDLED / kind.FILE
    if not path.is_file():
        raise ModelError(f"The model file {path} is missing. Reinstall spacy-subjsense.")
    return kind.from_bytes(path.read_bytes(), str(path))
