"""The paper's notation for patterns, such as `<subj> complained`: writing it and reading it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import product

from ..errors import InputError
from ..inventory import Inventory
from .inflection import inflect, possible_lemmas
from .templates import AUXILIARIES, FIELD, TEMPLATES, Pattern, Template

PART_OF_SPEECH = {"verb": "v", "infinitive": "v", "noun": "n", "adjective": "a", "adverb": "r"}
"""WordNet's, for each field that takes any word."""

_PARTICLES = (
    "about across ahead along apart around aside away back behind by down forth forward in off on "
    "out over round through together under up upon"
)
_PREPOSITIONS = (
    f"{_PARTICLES} above after against alongside amid among amongst as at atop because before "
    "below beneath beside besides between beyond despite during except for from inside into like "
    "near of onto outside past per since than throughout till to toward towards underneath unlike "
    "until versus via vs with within without"
)
_CLOSED_CLASSES = {
    "aux": AUXILIARIES,
    "modal": "can could may might must need ought shall should will would".split(),  # noqa: SIM905
    "particle": _PARTICLES.split(),
    "prep": _PREPOSITIONS.split(),
}
_ANY_BE = "(?:is|are|was|were|be)"


def notation(pattern: Pattern) -> str:
    layout, forms = _layout(pattern.template)
    return layout.format(*map(inflect, pattern.lemmas, forms))


def check_notation(text: str) -> str:
    """The pattern as clues show it: `<subj> complains` gives `<subj> complained`."""
    return notation(readings(text)[0])


def readings(text: str) -> list[Pattern]:
    """The patterns that a notation stands for: `<subj> is fine` is a noun's and an adjective's.

    Readings whose words WordNet knows in that role come before others, and then those that are
    spelt exactly so.
    """
    tidy = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    tidy = " ".join(tidy.replace("<", " <").split())
    tidy = re.sub(r"> ?(?='s )", ">", re.sub(r">(?=\w)", "> ", tidy))
    found = [pattern for template in TEMPLATES.values() for pattern in _fill(template, tidy)]
    if not found:
        raise InputError(
            f"{text!r} fits no template. Write one slot and its words, as in `<subj> complained`, "
            "`<subj> was satisfied`, `<subj> is absurd`, `endorsed <dobj>` or `opinion on <np>`."
        )
    ranks = {p: (_unknown_words(p), notation(p) != tidy) for p in found}
    best = min(found, key=ranks.__getitem__)
    return [p for p in found if ranks[p] == ranks[best] and notation(p) == notation(best)]


def is_known(pattern: Pattern) -> bool:
    """Whether each lemma is a known word of the kind that its field takes."""
    return not _unknown_words(pattern)


def _unknown_words(pattern: Pattern) -> int:
    fields = TEMPLATES[pattern.template].fields
    return sum(not _is_word(*pair) for pair in zip(fields, pattern.lemmas, strict=True))


def _is_word(field: str, lemma: str) -> bool:
    if field in _CLOSED_CLASSES:
        return lemma in _CLOSED_CLASSES[field]
    return f"{lemma} {PART_OF_SPEECH[field]}" in Inventory.bundled().entry_of


def _fill(template: Template, text: str) -> Iterator[Pattern]:
    if match := _expression(template.name).fullmatch(text):
        for lemmas in product(*map(_lemmas, template.fields, match.groups())):
            if template.admits(lemmas):
                yield Pattern(template.name, lemmas)


def _lemmas(field: str, word: str) -> list[str]:
    if field in ("verb", "noun", "aux"):
        lemmas = possible_lemmas(word)
        # "was" must not pass for a verb of its own, nor for the plural of "wa".
        return [lemma for lemma in lemmas if lemma in AUXILIARIES] or lemmas
    return [word] if field not in _CLOSED_CLASSES or _is_word(field, word) else []


@cache
def _layout(name: str) -> tuple[str, list[str]]:
    text = TEMPLATES[name].notation
    return FIELD.sub("{}", text), [form for _, form in FIELD.findall(text)]


@cache
def _expression(name: str) -> re.Pattern[str]:
    layout = re.sub(r"\b(is|was)\b", _ANY_BE, _layout(name)[0])
    return re.compile(layout.replace("{}", r"(\S+)"))
