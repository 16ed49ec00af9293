"""Writes an analysis to its Docs."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, repeat
from typing import Any

from spacy.tokens import Span, SpanGroup

from ..analysis import Analysis
from ..batch import Batch
from ..findings import Candidates, Finding
from ..inventory import Inventory
from . import records
from .records import key

Verdict = tuple[str, float, float]
BLANK: Verdict = ("objective", 0.0, 0.0)


def write_words(analysis: Analysis, stages: Sequence[str]) -> None:
    """The token values that these stages own."""
    batch = analysis.batch
    if "wsd" in stages and analysis.candidates:
        ids = Inventory.bundled().ids
        best = analysis.candidates.senses[:, 0].tolist()
        _write(batch, "sense", [ids[row] if row >= 0 else None for row in best])
        if "senses" not in stages:
            _write(batch, records.CANDIDATES, _format_candidates(analysis.candidates))
    if "senses" in stages and analysis.uses:
        _write(batch, "sense_label", analysis.uses.labels)
        _write(batch, "subjectivity", analysis.uses.subjectivity.tolist())
        for doc, start in batch.spaces:
            batch.docs[doc].user_data[key("subjectivity", start)] = 0.0
    if analysis.polarities is not None:
        _write(batch, "context_polarity", analysis.polarities)


def _write(batch: Batch, name: str, values: Sequence[Any]) -> None:
    starts = batch.char_starts.tolist()
    for doc, (first, last) in zip(batch.docs, pairwise(batch.doc_bounds), strict=True):
        stored: dict[Any, Any] = doc.user_data
        for start, value in zip(starts[first:last], values[first:last], strict=True):
            if value is not None:
                stored["._.", name, start, None] = value


def _format_candidates(candidates: Candidates) -> list[str | None]:
    """For a separate senses stage: the distance to the leader, then rows and probabilities."""
    rows = zip(
        candidates.leaders.tolist(),
        candidates.senses.tolist(),
        candidates.probabilities.tolist(),
        strict=True,
    )
    return [
        f"{word - leader} " + " ".join(f"{s} {p:.9g}" for s, p in zip(senses, odds, strict=True))
        if senses[0] >= 0
        else None
        for word, (leader, senses, odds) in enumerate(rows)
    ]


def write_sentences(
    analysis: Analysis, stages: Iterable[str], earlier: Iterable[Verdict | None]
) -> None:
    """Each sentence's record. `stages` and `earlier` verdicts have an item for each of `spans`."""
    batch, verdicts = analysis.batch, analysis.verdicts
    if verdicts:
        given = zip(
            verdicts.voices, verdicts.subjectivity, verdicts.writer_subjectivity, strict=True
        )
        by_span = dict(zip(batch.sentence_spans.tolist(), given, strict=True))
        earlier = map(by_span.get, range(len(batch.spans)), repeat(BLANK))
    stored: list[dict[Any, Any]] = [doc.user_data for doc in batch.docs]
    for (doc, start, length), done, verdict in zip(batch.spans, stages, earlier, strict=False):
        record = records.format_sentence(length, done, verdict)
        stored[doc]["._.", records.SENTENCE, start, None] = record


def write_clues(batch: Batch, findings: Sequence[Finding]) -> None:
    """The clue records, and a span for each clue, labelled with its kind."""
    starts, ends = batch.char_starts.item, batch.char_ends.item
    token_of = batch.token_of.item
    firsts = [finding.words.start for finding in findings]
    by_span: dict[int, list[tuple[Any, ...]]] = {}
    marked: list[list[Span]] = [[] for _ in batch.docs]
    spans = batch.sentence_spans[batch.sentence_of[firsts]].tolist()
    for finding, span in zip(findings, spans, strict=True):
        doc, origin, _ = batch.spans[span]
        words, target = finding.words, finding.target
        by_span.setdefault(span, []).append(
            (
                (starts(words.start) - origin, ends(words[-1]) - origin),
                finding.kind,
                finding.evidence,
                finding.score,
                finding.polarity,
                finding.voice,
                (starts(target.start) - origin, ends(target[-1]) - origin) if target else None,
                [(starts(s.start) - origin, ends(s[-1]) - origin) for s in finding.sources],
                finding.overridden,
            )
        )
        if not finding.is_veto:
            first, last = token_of(words.start), token_of(words[-1])
            marked[doc].append(Span(batch.docs[doc], first, last + 1, finding.kind))
    for span, clues in by_span.items():
        doc, origin, _ = batch.spans[span]
        batch.docs[doc].user_data[key(records.CLUES, origin)] = records.format_clues(clues)
    for each, group in zip(batch.docs, marked, strict=True):
        each.spans[records.SPAN_GROUP] = SpanGroup(each, name=records.SPAN_GROUP, spans=group)
