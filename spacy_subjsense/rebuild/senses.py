"""Builds the table of sense labels, the relations and the aids to looking senses up."""

from ..corpora.training import read_tsv, unmark
from ..corpora.wordnet import wordnet
from ..inventory import PARTS_OF_SPEECH
from ..senses.glossary import Glossary, read_glossary
from ..senses.lookup import LookupAids
from .workspace import Workspace

EXCEPTION_FILES = dict(zip(PARTS_OF_SPEECH, ("noun", "verb", "adj", "adv"), strict=True))


def cached_glossary(space: Workspace) -> Glossary:
    return space.cached("sense-glossary", read_glossary)


def lookup_aids(space: Workspace) -> LookupAids:
    uses = read_tsv(space.data / "sense-uses.tsv")
    longest_first = sorted(uses, key=lambda use: -len(use["text"]))
    examples = {use["synset"]: unmark(use["text"])[0] for use in longest_first}
    irregular = {}
    for part, name in EXCEPTION_FILES.items():
        with wordnet().open(f"{name}.exc") as lines:
            irregular |= {f"{form} {part}": bases for form, *bases in map(str.split, lines)}
    return LookupAids(dict(sorted(examples.items())), irregular)
