"""Leans the disambiguator towards some domains' senses, through spacy-wordnet's table."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

import numpy as np

from ..errors import SetupError
from ..inventory import Inventory
from ..settings import require_extra

LEAN = 3.0
"""What a sense's log odds gain when a chosen domain is its only one."""


@cache
def _table() -> dict[str, str]:
    """Each synset's domains, with spaces between them.

    The file is read directly, because spacy-wordnet's own loader imports NLTK.
    """
    text = (files("spacy_wordnet") / "data" / "wordnet_domains.txt").read_text("utf-8")
    return dict(line.split("\t") for line in text.splitlines())


@cache
def _domain_names() -> list[str]:
    return sorted({name for names in set(_table().values()) for name in names.split()})


def check_domains(names: Sequence[str]) -> None:
    require_extra("The domains setting", "domains", "spacy_wordnet")
    known = _domain_names()
    for name in names:
        if name not in known:
            close = " or ".join(map(repr, get_close_matches(str(name).lower(), known)))
            fix = f"Did you mean {close}?" if close else f"Choose from {', '.join(known)}."
            raise SetupError(f"{name!r} is not one of spacy-wordnet's domains. {fix}")


def domain_bonus(names: Sequence[str], inventory: Inventory) -> np.ndarray:
    """What each sense's score gains. A sense that the table puts in many domains gains less."""
    check_domains(names)
    chosen = set(names)
    bonus = np.zeros(len(inventory.ids), np.float32)
    for sense, listed in _table().items():
        domains = listed.split()
        # The table marks satellites with "s", and has a few lines without an offset.
        row = inventory.row_of.get(sense.replace("-s", "-a"))
        if row is not None and not chosen.isdisjoint(domains):
            bonus[row] = LEAN / len(domains) ** 0.25
    return bonus
