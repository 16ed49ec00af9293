"""Subjectivity in context for spaCy: `nlp.add_pipe("subjsense")` needs no import from here.

spaCy imports this package for every pipeline, and the command line for `--help`, so each name is
imported on its first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError, ModelError, SetupError, SubjsenseError

_MODULES = {
    "Clue": "clue",
    "Sense": "senses.lookup",
    "get_sense": "senses.lookup",
    "get_senses": "senses.lookup",
    "register_extensions": "components.extensions",
    "to_rows": "rows",
}

__all__ = [
    "Clue",
    "InputError",
    "ModelError",
    "Sense",
    "SetupError",
    "SubjsenseError",
    "get_sense",
    "get_senses",
    "register_extensions",
    "to_rows",
]

if TYPE_CHECKING:
    from .clue import Clue
    from .components.extensions import register_extensions
    from .rows import to_rows
    from .senses.lookup import Sense, get_sense, get_senses
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
