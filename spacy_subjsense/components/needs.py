"""What each component needs of its pipeline, and the errors when that is missing."""

from collections.abc import Sequence

from spacy import attrs

from ..batch import Batch
from ..errors import SetupError
from .records import SentenceRecord

ALL_STAGES = ("wsd", "senses", "patterns", "polarity", "sentences")
INITIALS = dict(zip((*ALL_STAGES, "filter"), "wsxpvf", strict=True))
"""How a sentence's record notes the stages that have run."""

_ATTRIBUTES = {
    "wsd": (attrs.TAG, attrs.POS, attrs.LEMMA, attrs.SENT_START),
    "senses": (attrs.SENT_START,),
    "patterns": (attrs.DEP, attrs.TAG, attrs.POS, attrs.LEMMA),
    "polarity": (attrs.DEP, attrs.TAG, attrs.POS, attrs.LEMMA),
    "sentences": (attrs.DEP,),
    "filter": (attrs.SENT_START,),
}
_EARLIER = {"senses": ALL_STAGES[:1], "sentences": ALL_STAGES[:4]}

_TRAINED = (
    "Load a trained pipeline such as {model} with that component enabled, and add {factory} after "
    'it; or use "subjsense_filter", which needs only sentence boundaries.'
)
_MISSING = {
    attrs.DEP: f"a dependency parse, and no parser has run on this text. {_TRAINED}",
    attrs.TAG: f"part-of-speech tags, and no tagger has run on this text. {_TRAINED}",
    attrs.POS: f"coarse parts of speech, and no attribute_ruler has set them. {_TRAINED}",
    attrs.LEMMA: f"lemmas, and no lemmatizer has run on this text. {_TRAINED}",
    attrs.SENT_START: (
        "sentence boundaries, and nothing has set them. "
        'Call nlp.add_pipe("sentencizer") before you add {factory}, or use a parser.'
    ),
}


def check_language(factory: str, lang: str) -> None:
    if lang != "en" and (factory, lang) != ("subjsense_polarity", "zh"):
        raise SetupError(
            f"{factory} has no model for the language {lang!r}. Use an English pipeline such as "
            'en_core_web_sm; "subjsense_polarity" also works on Chinese, with zh_core_web_sm.'
        )


def check_annotations(factory: str, stages: Sequence[str], lang: str, batch: Batch) -> None:
    needed = {attribute for stage in stages for attribute in _ATTRIBUTES[stage]}
    if lang == "zh":
        needed.discard(attrs.LEMMA)
    for attribute, message in _MISSING.items():
        if attribute in needed and batch.lacks(attribute):
            cause = message.format(model=f"{lang}_core_web_sm", factory=factory)
            raise SetupError(f"{factory} needs {cause}")


def has_run(stage: str, known: Sequence[SentenceRecord | None]) -> bool:
    return all(record and INITIALS[stage] in record.stages for record in known)


def check_earlier_stages(stage: str, known: Sequence[SentenceRecord | None]) -> None:
    missing = [f"subjsense_{name}" for name in _EARLIER.get(stage, ()) if not has_run(name, known)]
    if missing:
        raise SetupError(
            f"subjsense_{stage} needs the results of {', '.join(missing)}. Add the stages in "
            'order, after the parser, or add "subjsense", which runs all five.'
        )
