"""Which models a pipeline uses: a user's learned parts where there are any, else the bundled."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self, TypeVar

from .errors import ModelError, SetupError
from .storage import BUNDLED, Part, write_whole

P = TypeVar("P", bound=Part)

ENCODER_FAMILY = ("encoder.npz", "wsd.npz", "uses.npz", "polarity-en.npz", "sentences.npz")
"""The encoder and the parts whose weights are tied to it."""
PART_FILES = (*ENCODER_FAMILY, "senses.npz", "patterns.tsv", "polarity-zh.npz")


class Models:
    """Holds learned parts as bytes, so that a saved pipeline can carry them with it."""

    def __init__(self, files: Mapping[str, bytes] | None = None, origin: str = "") -> None:
        self.files = dict(files or {})
        self.origin = origin
        self._parts: dict[type[Part], Part] = {}

    @classmethod
    def from_folder(cls, folder: str | Path | None) -> Self:
        """The parts in a folder written by `subjsense learn`; None gives the bundled models."""
        if folder is None:
            return cls()
        folder = Path(folder).expanduser()
        if not folder.is_dir():
            raise SetupError(
                f"The models path {str(folder)!r} is not a folder. "
                "Give the folder that `subjsense learn` wrote."
            )
        paths = [folder / name for name in PART_FILES]
        files = {path.name: path.read_bytes() for path in paths if path.is_file()}
        if not files:
            raise ModelError(
                f"The models folder {str(folder)!r} holds none of {', '.join(PART_FILES)}. "
                "Give the folder that `subjsense learn` wrote."
            )
        return cls(files, f"{folder}/")

    def get(self, kind: type[P]) -> P:
        if kind.FILE not in self.files:
            return kind.bundled()
        if kind not in self._parts:
            self._parts[kind] = kind.from_bytes(self.files[kind.FILE], self.origin + kind.FILE)
        return self._parts[kind]  # type: ignore[return-value]

    def save_learned(self, part: Part, folder: str | Path) -> None:
        """Add a part that was learned with these models to a folder, keeping its other parts.

        The learned parts that it rests on come along, where the folder lacks them. A part that is
        tied to the encoder brings the whole family, so that the folder gives the same results under
        a later release with another encoder.
        """
        folder = Path(folder).expanduser()
        needed = {part.FILE, *self.files}
        if not needed.isdisjoint(ENCODER_FAMILY):
            needed.update(ENCODER_FAMILY)
            encoder = folder / ENCODER_FAMILY[0]
            if encoder.exists() and encoder.read_bytes() != self._bytes(encoder.name):
                raise ModelError(
                    f"The parts in {str(folder)!r} were learned with another encoder. Learn on top "
                    "of them, by giving that folder as the models too, or choose a new folder."
                )
        for name in needed - {part.FILE}:
            if not (folder / name).exists():
                write_whole(folder / name, self._bytes(name))
        part.save(folder)

    def _bytes(self, name: str) -> bytes:
        return self.files[name] if name in self.files else (BUNDLED / name).read_bytes()
