"""The seven factories. spaCy imports this for every pipeline, so it imports nothing heavy."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language

_FILES = {"models": None, "overrides": None}
_VERDICT = {"threshold": 0.5, "writer_threshold": 0.5, "sentence_model": "light"}

# No token.pos: the attribute_ruler sets it without saying so, and analyze_pipes would object.
_TAGGED = ["token.tag", "token.lemma", "token.is_sent_start"]
_PARSED = ["token.tag", "token.lemma", "token.dep", "token.head"]
_SENSE = ["token._.sense"]
_USES = ["token._.sense_label", "token._.subjectivity", "token._.is_subjective"]
_POLARITY = ["token._.context_polarity"]
_CLUES = ["span._.clues", "doc._.clues", "doc.spans"]
_VERDICTS = [
    *(f"span._.{n}" for n in ("subjectivity", "is_subjective", "writer_subjectivity", "voice")),
    *(f"doc._.{n}" for n in ("subjective_share", "subjective_sents", "objective_sents")),
]


def _build(
    nlp: Language,
    name: str,
    stage: str | None,
    models: str | None,
    overrides: str | None = None,
    domains: Sequence[str] | None = None,
    **settings: Any,
) -> Any:
    from ..settings import Settings
    from .component import SubjectivityTagger
    from .needs import ALL_STAGES

    component = SubjectivityTagger(
        name,
        factory=f"subjsense_{stage}" if stage else "subjsense",
        stages=[stage] if stage else ALL_STAGES,
        lang=nlp.lang or "",
        settings=Settings(domains=tuple(domains or ()), **settings),
    )
    component.use_files(models, overrides, now=not _is_being_restored())
    return component


def _is_being_restored() -> bool:
    """Whether spaCy is building the pipeline from a config, where its saved data may follow.

    The paths in a saved config may be gone, so they must not be read yet. spaCy does not tell a
    factory who called it, and the only sign is the call stack.
    """
    import inspect

    frame = inspect.currentframe()
    while frame is not None and frame.f_code.co_qualname != "Language.from_config":
        frame = frame.f_back
    return frame is not None


@Language.factory(
    "subjsense",
    default_config={**_VERDICT, **_FILES, "domains": []},
    requires=[*_PARSED, "token.is_sent_start"],
    assigns=[*_SENSE, *_USES, *_POLARITY, *_CLUES, *_VERDICTS],
)
def make_subjsense(
    nlp: Language,
    name: str,
    threshold: float,
    writer_threshold: float,
    sentence_model: str,
    models: str | None,
    overrides: str | None,
    domains: list[str] | None,
) -> Any:
    return _build(
        nlp, name, None, models, overrides, domains,
        threshold=threshold, writer_threshold=writer_threshold, sentence_model=sentence_model,
    )  # fmt: skip


@Language.factory(
    "subjsense_wsd", default_config={**_FILES, "domains": []}, requires=_TAGGED, assigns=_SENSE
)
def make_wsd(
    nlp: Language, name: str, models: str | None, overrides: str | None, domains: list[str] | None
) -> Any:
    return _build(nlp, name, "wsd", models, overrides, domains)


def _word_stage(stage: str, requires: list[str], assigns: list[str]) -> Any:
    def make(nlp: Language, name: str, models: str | None, overrides: str | None) -> Any:
        return _build(nlp, name, stage, models, overrides)

    return Language.factory(
        f"subjsense_{stage}", default_config=_FILES, requires=requires, assigns=assigns, func=make
    )


def _verdict_stage(stage: str, requires: list[str]) -> Any:
    def make(
        nlp: Language,
        name: str,
        threshold: float,
        writer_threshold: float,
        sentence_model: str,
        models: str | None,
        overrides: str | None,
    ) -> Any:
        return _build(
            nlp, name, stage, models, overrides,
            threshold=threshold, writer_threshold=writer_threshold, sentence_model=sentence_model,
        )  # fmt: skip

    return Language.factory(
        f"subjsense_{stage}",
        default_config={**_VERDICT, **_FILES},
        requires=requires,
        assigns=[*_CLUES, *_VERDICTS],
        func=make,
    )


make_senses = _word_stage("senses", _SENSE, [*_USES, *_CLUES])
make_patterns = _word_stage("patterns", _PARSED, _CLUES)
make_polarity = _word_stage("polarity", ["token.tag", "token.dep"], [*_POLARITY, *_CLUES])
make_sentences = _verdict_stage("sentences", [*_PARSED, *_USES, *_POLARITY, "doc._.clues"])
make_filter = _verdict_stage("filter", ["token.is_sent_start"])
