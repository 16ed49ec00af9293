"""Riloff and Wiebe's bootstrapping: label sentences, learn patterns, and feed those back."""

from collections.abc import Callable, Iterable, Iterator

from spacy.tokens import Doc
from tqdm import tqdm

from ..errors import InputError
from ..models import Models
from .classifiers import CLASSIFIER_FREQUENCY, Labeller
from .clues import Clues
from .counts import Labelled, PatternCounts, count_labelled, count_patterns, select_patterns
from .pattern_set import PatternSet

ROUNDS = 2
MIN_FREQUENCY = 5
MIN_PRECISION = 0.95


def learn_patterns(
    docs: Iterable[Doc] | Callable[[], Iterable[Doc]] = (),
    *,
    clues: Clues | None = None,
    labelled: Iterable[Labelled] = (),
    rounds: int = ROUNDS,
    min_frequency: int = MIN_FREQUENCY,
    min_precision: float = MIN_PRECISION,
    extend: bool = True,
    models: Models | None = None,
    progress: bool = True,
) -> PatternSet:
    """Learn patterns from unlabelled parsed Docs, from labelled sentences, or from both.

    Each round reads `docs` once, so give a collection or a function that opens the stream anew.
    The result holds the patterns of `models` (the bundled ones) too, unless `extend` is off.
    Progress shows on a terminal.
    """
    if rounds > 1 and isinstance(docs, Iterator):
        raise InputError(
            f"{rounds} rounds read the Docs {rounds} times, and an iterator runs only once. Give a "
            "list, or a function such as `lambda: nlp.pipe(texts)`, or set rounds=1."
        )
    numbers = iter(range(1, rounds + 1))

    def count(labeller: Labeller) -> PatternCounts:
        stream = docs() if callable(docs) else docs
        title = f"Round {next(numbers)} of {rounds}"
        with tqdm(stream, title, unit=" docs", disable=None if progress else True) as shown:
            return count_patterns(shown, labeller)

    return bootstrap(
        count,
        clues=clues,
        labelled=labelled,
        rounds=rounds,
        min_frequency=min_frequency,
        min_precision=min_precision,
        extend=extend,
        models=models,
    )


def bootstrap(
    count: Callable[[Labeller], PatternCounts],
    *,
    clues: Clues | None = None,
    labelled: Iterable[Labelled] = (),
    rounds: int = ROUNDS,
    min_frequency: int = MIN_FREQUENCY,
    min_precision: float = MIN_PRECISION,
    extend: bool = True,
    models: Models | None = None,
) -> PatternSet:
    """`learn_patterns` with each pass over the corpus left to `count`, which may spread it out."""
    _check_settings(rounds, min_frequency, min_precision)
    models = models or Models()
    labeller = Labeller(Clues.from_senses(models) if clues is None else clues)
    given = count_labelled(labelled)
    counts = given + count(labeller)
    _check_labels(counts)
    unlabelled_text = counts.sentences > given.sentences
    for _ in range(rounds - 1 if unlabelled_text else 0):
        counts = given + count(next_labeller(labeller, counts))
        _check_reread(counts, given)
    learned = select_patterns(
        counts, min_frequency=min_frequency, min_precision=min_precision, balance=unlabelled_text
    )
    if not learned:
        raise InputError(
            f"No pattern occurs {min_frequency} times with a precision of {min_precision} in the "
            f"{counts.subjective_sentences:,} subjective and {counts.objective_sentences:,} "
            "objective sentences. Give more text, or lower the minimum frequency or precision."
        )
    return models.get(PatternSet).extended_by(learned) if extend else learned


def next_labeller(labeller: Labeller, counts: PatternCounts) -> Labeller:
    """The classifiers for the round after the one that gave these counts."""
    sure = select_patterns(counts, min_frequency=CLASSIFIER_FREQUENCY, min_precision=1.0)
    return Labeller(labeller.clues, sure)


def _check_settings(rounds: int, min_frequency: int, min_precision: float) -> None:
    for name, value in (("number of rounds", rounds), ("minimum frequency", min_frequency)):
        if value < 1:
            raise InputError(f"The {name} is 1 or more, not {value!r}.")
    if not 0.5 <= min_precision <= 1:
        raise InputError(
            f"The minimum precision lies between 0.5 and 1, not at {min_precision!r}. "
            f"The default is {MIN_PRECISION}."
        )


def _check_labels(counts: PatternCounts) -> None:
    if not (counts.subjective_sentences and counts.objective_sentences):
        raise InputError(
            f"Of {counts.sentences:,} sentences, {counts.subjective_sentences:,} are clearly "
            f"subjective and {counts.objective_sentences:,} clearly objective, and learning needs "
            "both kinds. Give more text, labelled sentences, or clues that suit the field."
        )


def _check_reread(counts: PatternCounts, given: PatternCounts) -> None:
    if counts.sentences == given.sentences:
        raise InputError(
            "The Docs ran out after the first round. Give a list, or a function that opens the "
            "texts anew each time, or set rounds=1."
        )
