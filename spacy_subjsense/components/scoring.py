"""Scores for `nlp.evaluate`, against reference Docs that carry this package's values."""

from collections.abc import Sequence
from typing import Any

from spacy.scorer import PRFScore, Scorer
from spacy.tokens import Token
from spacy.training import Example

from .records import SPAN_GROUP

TOKEN_SCORES = {"wsd": "sense", "senses": "sense_label", "polarity": "context_polarity"}


def score(examples: Sequence[Example], stages: Sequence[str]) -> dict[str, Any]:
    """A score is None where the references have no values to compare with."""
    scores: dict[str, Any] = {}
    for stage in stages:
        if stage in TOKEN_SCORES:
            scores |= Scorer.score_token_attr(
                examples, TOKEN_SCORES[stage], getter=_extension, missing_values={None}
            )
    if stages[-1] in ("sentences", "filter"):
        scores |= _score_sentences(examples)
        scores |= Scorer.score_spans(
            examples,
            f"spans_{SPAN_GROUP}",
            getter=lambda doc, _: doc.spans.get(SPAN_GROUP, []),
            has_annotation=lambda doc: SPAN_GROUP in doc.spans,
            labeled=False,
            allow_overlap=True,
        )
    return scores


def _extension(token: Token, name: str) -> Any:
    return token._.get(name)


def _score_sentences(examples: Sequence[Example]) -> dict[str, float | None]:
    subjective, same_voice = PRFScore(), []
    for example in examples:
        if not example.reference.has_annotation("SENT_START"):
            continue
        for sentence in example.reference.sents:
            wanted = sentence._.voice
            span = example.predicted.char_span(
                sentence.start_char, sentence.end_char, alignment_mode="expand"
            )
            if wanted is not None and span is not None:
                same_voice.append(span._.voice == wanted)
                found, expected = bool(span._.is_subjective), wanted != "objective"
                subjective.tp += found and expected
                subjective.fp += found and not expected
                subjective.fn += expected and not found
    names = ("subjective_p", "subjective_r", "subjective_f", "voice_acc")
    if not same_voice:
        return dict.fromkeys(names)
    accuracy = sum(same_voice) / len(same_voice)
    values = (subjective.precision, subjective.recall, subjective.fscore, accuracy)
    return dict(zip(names, values, strict=True))
