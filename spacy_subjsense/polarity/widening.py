"""Widens the seeds to targets that are like theirs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from .model import Table, collocation

Similar = Callable[[str], Iterable[tuple[str, float]]]
"""The words that are like a word, each with a similarity from 0 to 1."""

DOUBT = 0.5
"""The weight of a vote for "unknown", so that one faint likeness gives a faint value."""
FAINTEST = 0.25


def widen_collocations(seeds: Table, similar: Similar) -> Table:
    """Pairs of a seed's adjective with a word like its target."""
    pairs = ((key.partition(" "), sign) for key, sign in seeds.items())
    votes = (
        (collocation(adjective, word), sign, similarity)
        for (adjective, _, target), sign in pairs
        for word, similarity in similar(target)
    )
    return _count(votes, seeds)


def widen_orientations(orientations: Table, similar: Similar) -> Table:
    votes = (
        (word, sign, similarity)
        for target, sign in orientations.items()
        for word, similarity in similar(target)
    )
    return _count(votes, {})


def _count(votes: Iterable[tuple[str, float, float]], known: Mapping[str, float]) -> Table:
    """Where the votes disagree they cancel out, and the entry is dropped."""
    totals: dict[str, float] = defaultdict(float)
    weights: dict[str, float] = defaultdict(float)
    for key, sign, similarity in votes:
        totals[key] += sign * similarity
        weights[key] += similarity
    means = {
        key: totals[key] / (weights[key] + DOUBT) for key in sorted(totals) if key not in known
    }
    return {key: round(mean, 2) for key, mean in means.items() if abs(mean) >= FAINTEST}
