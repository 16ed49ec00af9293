"""Princeton WordNet 3.0 through NLTK, for learning and for definitions."""

from functools import cache
from typing import Any

from ..errors import SetupError

Synset = Any


@cache
def wordnet() -> Any:
    """NLTK's WordNet reader, loaded."""
    try:
        from nltk.corpus import wordnet as reader

        reader.ensure_loaded()
    except (ImportError, LookupError) as error:
        raise SetupError(
            "This needs NLTK and its copy of WordNet. Run `pip install nltk`, then "
            "`python -m nltk.downloader wordnet omw-1.4`."
        ) from error
    return reader


def synset_id(synset: Synset) -> str:
    """The id that the project uses, such as "07519773-n"; satellites count as adjectives."""
    return f"{synset.offset():08d}-{synset.pos().replace('s', 'a')}"


def synset_of(sense: str) -> Synset:
    return wordnet().synset_from_pos_and_offset(sense[-1], int(sense[:-2]))


@cache
def all_synsets() -> list[Synset]:
    """All 117,659 synsets sorted by id, which is the row order of every table of senses."""
    return sorted(wordnet().all_synsets(), key=synset_id)


def gloss_text(synset: Synset) -> str:
    """The synonyms, the definition and one example, as a sentence encoder reads them."""
    words = ", ".join(synset.lemma_names()[:4]).replace("_", " ")
    return "; ".join([f"{words}: {synset.definition()}", *synset.examples()[:1]])
