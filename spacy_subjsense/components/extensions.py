"""The Token, Span and Doc extensions. Getters are global, so they hold no settings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..clue import Clue
from ..errors import InputError, SetupError
from ..findings import SUBJECTIVE_USE
from . import records
from .records import Offsets, SentenceRecord

_VOICES = ("writer", "reported", "objective")
"""From the highest down."""


def _token_value(name: str, token: Token) -> Any:
    return token.doc.user_data.get(records.key(name, token.idx))


def _set_token_value(name: str, token: Token, value: Any) -> None:
    token.doc.user_data[records.key(name, token.idx)] = value


def _token_is_subjective(token: Token) -> bool | None:
    subjectivity = _token_value("subjectivity", token)
    return None if subjectivity is None else subjectivity >= SUBJECTIVE_USE


def _touched(span: Span) -> Iterator[Span]:
    doc, place = span.doc, span.start
    if span.doc.user_data and (len(doc) == 1 or doc.has_annotation("SENT_START")):
        while place < span.end:
            sentence = doc[place].sent
            yield sentence
            place = sentence.end


def _records(span: Span) -> list[tuple[int, SentenceRecord]]:
    """The start and record of each sentence that a span touches; none if one of them is lost."""
    if record := records.sentence_record(span.doc, span.start_char, span.end_char):
        return [(span.start_char, record)]
    found = []
    for sentence in _touched(span):
        record = records.sentence_record(span.doc, sentence.start_char, sentence.end_char)
        if record is None:
            return []
        found.append((sentence.start_char, record))
    return found


def _highest(field: str, span: Span) -> float | None:
    scores = [getattr(record, field) for _, record in _records(span)]
    return max(scores) if scores and None not in scores else None


def _voice(span: Span) -> str | None:
    if record := records.sentence_record(span.doc, span.start_char, span.end_char):
        return record.voice
    voices = {record.voice for _, record in _records(span)}
    return next((v for v in (None, *_VOICES) if v in voices), None)


def _set_voice(span: Span, voice: str) -> None:
    """Give a sentence a certain verdict, as the references of `nlp.evaluate` need."""
    if voice not in _VOICES:
        raise InputError(f"A voice is one of {', '.join(_VOICES)}, not {voice!r}.")
    if not len(span) or (span.start, span.end) != (span[0].sent.start, span[0].sent.end):
        raise InputError(f"Set a voice on a whole sentence of doc.sents, not on {span.text!r}.")
    known = records.sentence_record(span.doc, span.start_char, span.end_char)
    span.doc.user_data[records.key(records.SENTENCE, span.start_char)] = records.format_sentence(
        span.end_char - span.start_char,
        known.stages if known else records.NO_STAGES,
        (voice, float(voice != "objective"), float(voice == "writer")),
    )


def _is_subjective(span: Span) -> bool | None:
    voice = _voice(span)
    return None if voice is None else voice != "objective"


def _span_at(doc: Doc, start: int, offsets: Offsets | None) -> Span | None:
    """The stored words, widened if they have been merged; None if a slice left them behind."""
    if offsets is None or start + offsets[0] < 0:
        return None
    if start + offsets[1] > doc[-1].idx + len(doc[-1]):
        return None
    return doc.char_span(start + offsets[0], start + offsets[1], alignment_mode="expand")


def _sentence_clues(doc: Doc, start: int) -> Iterator[Clue]:
    place = partial(_span_at, doc, start)
    for clue in records.shown_clues(doc, start):
        span = place(clue.offsets)
        if span is not None:
            sources = [place(source) for source in clue.sources]
            yield Clue(
                span=span,
                kind=clue.kind,
                evidence=clue.evidence or span.text,
                score=clue.score,
                polarity=clue.polarity,
                voice=clue.voice,
                holder=sources[-1] if sources else None,
                target=place(clue.target),
                sources=tuple(source for source in sources if source is not None),
            )


def _span_clues(span: Span) -> list[Clue] | None:
    found = _records(span)
    clues = (clue for start, _ in found for clue in _sentence_clues(span.doc, start))
    inside = [c for c in clues if span.start <= c.span.start and c.span.end <= span.end]
    return inside if found else None


def _is_tagged_and_empty(doc: Doc) -> bool:
    return not len(doc) and records.SPAN_GROUP in doc.spans


def _doc_clues(doc: Doc) -> list[Clue] | None:
    return [] if _is_tagged_and_empty(doc) else _span_clues(doc[:])


def _decisions(doc: Doc) -> list[tuple[Span, bool]] | None:
    """Each sentence's decision. The sentencizer makes one of a final line break: that is none."""
    decisions = []
    for sentence in _touched(doc[:]):
        decision = _is_subjective(sentence)
        if decision is None:
            return None
        decisions.append((sentence, decision))
    if not decisions and not _is_tagged_and_empty(doc):
        return None
    return [(s, decision) for s, decision in decisions if not all(token.is_space for token in s)]


def _sentences(subjective: bool, doc: Doc) -> list[Span] | None:
    decisions = _decisions(doc)
    return None if decisions is None else [s for s, decision in decisions if decision == subjective]


def _subjective_share(doc: Doc) -> float | None:
    decisions = _decisions(doc)
    if decisions is None:
        return None
    return sum(decision for _, decision in decisions) / max(len(decisions), 1)


GETTERS: dict[Any, dict[str, Callable[..., Any]]] = {
    Token: {
        **{name: partial(_token_value, name) for name in records.TOKEN_VALUES},
        "is_subjective": _token_is_subjective,
    },
    Span: {
        "subjectivity": partial(_highest, "subjectivity"),
        "writer_subjectivity": partial(_highest, "writer_subjectivity"),
        "is_subjective": _is_subjective,
        "voice": _voice,
        "clues": _span_clues,
    },
    Doc: {
        "clues": _doc_clues,
        "subjective_share": _subjective_share,
        "subjective_sents": partial(_sentences, True),
        "objective_sents": partial(_sentences, False),
    },
}
SETTERS: dict[tuple[Any, str], Callable[..., None]] = {
    **{(Token, name): partial(_set_token_value, name) for name in records.TOKEN_VALUES},
    (Span, "voice"): _set_voice,
}


def register_extensions() -> None:
    """Make the extensions readable, as on Docs loaded from a DocBin with no pipeline at hand."""
    wanted = [(kind, name, getter) for kind in GETTERS for name, getter in GETTERS[kind].items()]
    for kind, name, _ in wanted:
        if kind.has_extension(name) and not _is_ours(kind.get_extension(name)[2]):
            raise SetupError(
                f"Another package has registered {kind.__name__}._.{name}, which subjsense needs. "
                f"Remove that component, or call {kind.__name__}.remove_extension({name!r}) first."
            )
    for kind, name, getter in wanted:
        kind.set_extension(name, getter=getter, setter=SETTERS.get((kind, name)), force=True)


def _is_ours(getter: Any) -> bool:
    return getattr(getattr(getter, "func", getter), "__module__", None) == __name__
