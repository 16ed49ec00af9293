"""Takes one batch of Docs through some stages: one read, the stages, one write."""

from collections.abc import Sequence
from itertools import repeat

from spacy.tokens import Doc

from ..analysis import Analysis, Analyzer
from ..batch import Batch
from . import needs, reading, records, writing
from .needs import INITIALS
from .records import SentenceRecord

_SENTENCE_VALUES = (records.SENTENCE, records.CLUES)
_EVERYTHING = (*records.TOKEN_VALUES, records.CANDIDATES, *_SENTENCE_VALUES)
_STALE_AFTER = {
    "wsd": _EVERYTHING,
    "senses": ("sense_label", "subjectivity", *_SENTENCE_VALUES),
    "patterns": _SENTENCE_VALUES,
    "polarity": ("context_polarity", *_SENTENCE_VALUES),
    "sentences": (records.CANDIDATES, *_SENTENCE_VALUES),
    "filter": _SENTENCE_VALUES,
}


def tag(factory: str, stages: Sequence[str], analyzer: Analyzer, docs: Sequence[Doc]) -> None:
    first = stages[0]
    batch = Batch(docs, parsed=first != "filter")
    needs.check_annotations(factory, stages, analyzer.lang, batch)
    resumes = first != "wsd" and (first != "filter" or any(doc.user_data for doc in docs))
    known = reading.read_records(batch) if resumes else []
    if first == "filter":
        known = _forget_full_runs(batch, known)
    elif len(docs) > 1 and _is_mixed(known):
        # Some of these Docs have come further than others, and none may decide for another.
        for doc in docs:
            tag(factory, stages, analyzer, [doc])
        return
    remaining: Sequence[str]
    if first == "sentences" and needs.has_run("sentences", known):
        # The last verdicts dropped the clues of objective sentences, and a new one needs them.
        first, stages, known = "wsd", needs.ALL_STAGES, []
        analysis, remaining = _with_chosen_senses(analyzer, batch), stages[1:]
    else:
        analysis, remaining = _resume(batch, first, known) if resumes else Analysis(batch), stages

    for stage in remaining:
        getattr(analyzer, stage)(analysis)

    for doc in docs:
        if doc.user_data:
            records.clear(doc, _STALE_AFTER[first])
    writing.write_words(analysis, stages)
    done = "".join(INITIALS[stage] for stage in stages)
    if known:
        so_far = [(r.stages.replace(done, "") if r else "") + done for r in known]
        verdicts = [r[2:] if r and r.voice else None for r in known]
        writing.write_sentences(analysis, so_far, verdicts)  # type: ignore[arg-type]
    else:
        writing.write_sentences(analysis, repeat(done), repeat(None))
    writing.write_clues(batch, analysis.findings)


def _is_mixed(known: list[SentenceRecord | None]) -> bool:
    return any(
        len({needs.has_run(stage, [record]) for record in known}) > 1
        for stage in ("senses", "sentences")
    )


def _with_chosen_senses(analyzer: Analyzer, batch: Batch) -> Analysis:
    """WSD's candidates once more, but a word that now has another sense keeps it."""
    analysis = Analysis(batch)
    analyzer.wsd(analysis)
    fresh, chosen = analysis.candidates, reading.read_candidates(batch)
    assert fresh is not None
    changed = fresh.senses[:, 0] != chosen.senses[:, 0]
    fresh.senses[changed] = chosen.senses[changed]
    fresh.probabilities[changed] = chosen.probabilities[changed]
    fresh.leaders[changed] = chosen.leaders[changed]
    return analysis


def _forget_full_runs(
    batch: Batch, known: list[SentenceRecord | None]
) -> list[SentenceRecord | None]:
    """The filter starts afresh on a Doc that all five stages have tagged."""
    for doc in {
        span[0]
        for span, record in zip(batch.spans, known, strict=False)
        if needs.has_run("sentences", [record])
    }:
        records.clear(batch.docs[doc], _EVERYTHING)
    return [None if needs.has_run("sentences", [record]) else record for record in known]


def _resume(batch: Batch, stage: str, known: list[SentenceRecord | None]) -> Analysis:
    needs.check_earlier_stages(stage, known)
    analysis = Analysis(batch, findings=reading.read_findings(batch, known))
    if stage == "senses":
        analysis.candidates = reading.read_candidates(batch)
    elif stage == "sentences":
        analysis.polarities = reading.read_values(batch, "context_polarity")
    elif stage != "filter" and needs.has_run("senses", known):
        analysis.uses = reading.read_uses(batch)
    return analysis
