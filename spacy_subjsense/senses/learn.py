"""Reruns the cut over all of WordNet with a user's own seed labels."""

from collections.abc import Mapping

from ..errors import InputError
from .labelling import label_senses
from .lookup import Folder, sense_row, table_of
from .relations import Relations
from .table import LABELS, POLARITY_NAMES, SUBJECTIVE, SenseTable

SEED_VALUES = (*LABELS, *filter(None, POLARITY_NAMES))


def learn_senses(seeds: Mapping[str, str], *, models: Folder = None) -> SenseTable:
    """A new table in which each seed has its label and pulls on the senses related to it.

    `seeds` maps sense ids to "objective", "subjective" or "both", or to "positive", "negative" or
    "neutral", which are subjective and set the polarity too. They join the seeds of the bundled
    table, or of the one in the folder `models`, and replace any for the same sense.
    """
    table = table_of(models)
    labels, leanings = table.seeds.copy(), table.leanings.copy()
    for row, value in _checked(seeds).items():
        if value in LABELS:
            labels[row] = LABELS.index(value)
        else:
            labels[row], leanings[row] = SUBJECTIVE, POLARITY_NAMES.index(value)
    return label_senses(table.before_cut, labels, leanings, Relations.bundled())


def _checked(seeds: Mapping[str, str]) -> dict[int, str]:
    if not isinstance(seeds, Mapping):
        raise InputError(
            "The seeds must map sense ids to labels, as in {'07519773-n': 'negative'}, "
            f"and this is a {type(seeds).__name__}."
        )
    values: dict[int, str] = {}
    for sense, given in seeds.items():
        row, value = sense_row(sense), str(given).strip().lower()
        if value not in SEED_VALUES:
            raise InputError(
                f"The seed {sense} has the label {given!r}. Use one of {', '.join(SEED_VALUES)}."
            )
        if values.setdefault(row, value) != value:
            raise InputError(f"The seed {sense} is given as {values[row]} and {value}. Keep one.")
    return values
