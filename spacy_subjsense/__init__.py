"""Subjectivity in context for spaCy: `nlp.add_pipe("subjsense")` needs no import from here.

spaCy imports this package for every pipeline, and the command line for `--help`, so each name is
imported on its first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError, ModelError, SetupError, SubjsenseError

_MODULES = {
    "Clue": "clue",
    "Clues": "patterns.clues",
    "Learner": "learning",
    "Models": "models",
    "PatternSet": "patterns.pattern_set",
    "Pipeline": "pipeline",
    "Reading": "corpora.inputs",
    "Sense": "senses.lookup",
    "evaluate": "evaluation",
    "filter_files": "files",
    "get_sense": "senses.lookup",
    "get_senses": "senses.lookup",
    "learn_collocations": "polarity.learn",
    "learn_patterns": "patterns.learn",
    "learn_senses": "senses.learn",
    "learn_sentences": "sentences.learn",
    "learn_wsd": "wsd.learn",
    "register_extensions": "components.extensions",
    "sense_graph": "senses.graph",
    "tag_files": "files",
    "to_rows": "rows",
    "view": "viewer",
    "write_graphml": "senses.graph",
}

__all__ = [
    "Clue",
    "Clues",
    "InputError",
    "Learner",
    "ModelError",
    "Models",
    "PatternSet",
    "Pipeline",
    "Reading",
    "Sense",
    "SetupError",
    "SubjsenseError",
    "evaluate",
    "filter_files",
    "get_sense",
    "get_senses",
    "learn_collocations",
    "learn_patterns",
    "learn_senses",
    "learn_sentences",
    "learn_wsd",
    "register_extensions",
    "sense_graph",
    "tag_files",
    "to_rows",
    "view",
    "write_graphml",
]

if TYPE_CHECKING:
    from .clue import Clue
    from .components.extensions import register_extensions
    from .corpora.inputs import Reading
    from .evaluation import evaluate
    from .files import filter_files, tag_files
    from .learning import Learner
    from .models import Models
    from .patterns.clues import Clues
    from .patterns.learn import learn_patterns
    from .patterns.pattern_set import PatternSet
    from .pipeline import Pipeline
    from .polarity.learn import learn_collocations
    from .rows import to_rows
    from .senses.graph import sense_graph, write_graphml
    from .senses.learn import learn_senses
    from .senses.lookup import Sense, get_sense, get_senses
    from .sentences.learn import learn_sentences
    from .viewer import view
    from .wsd.learn import learn_wsd
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
