"""Lets a user's entries reach the verdict: the networks read a plain or a loaded word instead."""

from collections.abc import Sequence

from ..batch import Batch
from ..findings import Finding

_ENDINGS = ("ed", "ing", "ly", "s", "")
_PLAIN = ("recorded", "recording", "subsequently", "records", "standard")
_POSITIVE = ("excelled", "amazing", "wonderfully", "marvels", "wonderful")
_NEGATIVE = ("botched", "appalling", "terribly", "outrages", "terrible")


def stand_ins(batch: Batch, entries: Sequence[Finding]) -> dict[int, str]:
    """For each word under an entry, a word of the same form that is surely what the user says."""
    replaced = {}
    for entry in entries:
        choices = (
            _PLAIN if entry.is_veto else _POSITIVE if entry.polarity == "positive" else _NEGATIVE
        )
        for word in entry.words:
            text = batch.word(word).lower()
            ending = next(n for n, ending in enumerate(_ENDINGS) if text.endswith(ending))
            replaced[word] = choices[-1 if text.endswith(("ss", "us")) else ending]
    return replaced


def without_vetoed(findings: Sequence[Finding]) -> list[Finding]:
    """The clues that no veto touches."""
    vetoed = {word for finding in findings if finding.is_veto for word in finding.words}
    return [
        finding
        for finding in findings
        if not finding.is_veto and (finding.overridden or vetoed.isdisjoint(finding.words))
    ]
