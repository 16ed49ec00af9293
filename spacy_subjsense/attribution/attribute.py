"""Gives each finding its voice, sources and target."""

from collections.abc import Sequence

from ..batch import Batch
from ..findings import Finding
from .quotations import quoted_words


def attribute(batch: Batch, findings: Sequence[Finding]) -> None:
    quoted = quoted_words(batch)
    for finding in findings:
        finding.voice = "reported" if quoted[finding.words.start] else "writer"
        finding.sources = ()
        if finding.kind != "collocation":
            finding.target = None
