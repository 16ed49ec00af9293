"""Tells a multiword expression from a literal sequence of the same words."""

from collections.abc import Iterable, Mapping

from ..batch import Batch
from .phrases import Match


def expression_features(batch: Batch, match: Match, entry: str) -> list[str]:
    """The entry itself, and the shape and tags that speak for an entry that SemCor lacks."""
    first, last = match.words[0], match.words[-1]
    pos, opening, closing = entry[-1], batch.tags[first][:2], batch.tags[last][:2]
    shape = "gap" if match.gap else "hyphen" if batch.lowers[first + 1] == "-" else "plain"
    sentence = batch.sentences[batch.sentence_of[first]]
    preceding = batch.pos[first - 1] if first > sentence.start else "PUNCT"
    following = batch.pos[last + 1] if last + 1 < sentence.stop else "PUNCT"
    return [
        entry,
        f"{entry} {shape} {closing}",
        f"{entry} after {preceding}",
        f"{entry} before {following}",
        f"{pos} {shape}",
        f"{pos} {shape} {opening} {closing}",
        f"{pos} {shape} last {closing}",
        f"{pos} first {opening}",
        f"{pos} {closing} before {following}",
        f"{pos} size {min(len(match.words), 4)}",
    ]


def likely_expressions(
    batch: Batch, matches: Iterable[Match], entries: list[str], weights: Mapping[str, float]
) -> list[Match]:
    """The matches that are more likely than not. Of two that overlap, the longer wins."""
    likely = []
    for match in matches:
        features = expression_features(batch, match, entries[match.entry])
        logit = sum(filter(None, map(weights.get, features)))
        if logit > 0:
            likely.append((-len(match.words), -logit, match))
    taken: set[int] = set()
    found = []
    for _, _, match in sorted(likely):
        if taken.isdisjoint(match.words):
            taken.update(match.words)
            found.append(match)
    return found
