"""Learns the collocations of a user's own field from raw text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import isfinite, isnan
from numbers import Real

from spacy import attrs
from spacy.tokens import Doc
from spacy.util import minibatch

from ..batch import Batch
from ..context.encoder import Encoder
from ..errors import InputError, SetupError
from ..models import Models
from .bootstrapping import FEWEST_USES, Sighting, bootstrap, sightings
from .languages import language
from .model import PolarityModel
from .text import Text

BATCH_SIZE = 256
USUAL_SCALE = (1, 5)


def learn_collocations(
    docs: Iterable[Doc],
    *,
    stars: Iterable[float | None] | None = None,
    lang: str = "en",
    models: Models | None = None,
) -> PolarityModel:
    """The current model, with the collocations that some parsed Docs teach in its `adapted`.

    `stars` has one rating a Doc, higher for better, and None or NaN where there is none. The scale
    is 1 to 5, or from the lowest rating to the highest if any lies outside that.
    """
    models = models or Models()
    model = models.get(language(lang).MODEL)
    ratings = None if stars is None else _ratings(list(stars))
    seen: list[Sighting] = []
    count = 0
    for text in read_texts(docs, lang, model, models):
        size = len(text.batch.docs)
        given = [] if ratings is None else ratings[count : count + size]
        seen += sightings(text, given + [None] * (size - len(given)))
        count += size
    if ratings is not None and len(ratings) != count:
        raise InputError(
            f"There are {count} texts and {len(ratings)} star ratings. "
            "Give one rating a text, with None where it is missing."
        )
    if len(seen) < FEWEST_USES:
        raise InputError(
            f'These texts hold {len(seen)} uses of adjectives such as "high" or "long" with a '
            f"target, and one collocation needs {FEWEST_USES}. Give more text."
        )
    adapted = bootstrap(seen, model.similar | model.seeds | model.adapted)
    return replace(model, adapted=model.adapted | adapted)


def read_texts(
    docs: Iterable[Doc], lang: str, model: PolarityModel, models: Models
) -> Iterator[Text]:
    """Parsed Docs as the method reads them, a batch at a time."""
    for some in minibatch(docs, BATCH_SIZE):
        if other := next((doc.lang_ for doc in some if doc.lang_ != lang), None):
            raise InputError(f"A text's language is {other!r}, not {lang!r}. Pass lang={other!r}.")
        batch = Batch(some)
        if batch.lacks(attrs.DEP):
            raise SetupError(
                "Learning collocations needs a dependency parse, and a text has none. "
                f"Parse the texts with a trained pipeline such as {lang}_core_web_sm."
            )
        context = None
        if language(lang).HAS_ENCODER:
            encoder = models.get(Encoder)
            context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)
        yield language(lang)(batch, model, context)


def _ratings(stars: Sequence[float | None]) -> list[float | None]:
    """Stars on a scale from -1 to 1."""
    for star in stars:
        if star is not None and not (isinstance(star, Real) and (isfinite(star) or isnan(star))):
            raise InputError(f"A star rating is a number or None, not {star!r}.")
    given = [float(star) for star in stars if star is not None and not isnan(star)]
    low, high = USUAL_SCALE
    if given and not low <= min(given) <= max(given) <= high:
        low, high = min(given), max(given)  # type: ignore[assignment]
    if low == high:
        raise InputError(
            f"Every star rating is {low:g}, which says nothing. Leave the ratings out."
        )
    return [
        None if star is None or isnan(star) else 2 * (star - low) / (high - low) - 1
        for star in stars
    ]
