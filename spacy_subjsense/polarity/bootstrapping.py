"""Semi-supervised learning of adjective-target collocations from raw text.

Opinions that stand together tend to agree, unless a "but" parts them. So each use gets a vote from
its surroundings, a pair whose votes agree is accepted, and in the next round it votes in turn.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import copysign, sqrt, tanh
from statistics import fmean

from .features import opinions
from .model import Table, collocation
from .text import Text, Use

ROUNDS = 3
FEWEST_USES = 3
LEAST_AGREEMENT = 0.3
"""The least size of a pair's mean vote."""
LEAST_Z = 2.0
"""By how many standard errors a pair's votes must differ from the corpus's."""
CORPUS_DOUBT = 50
"""Imagined votes of 0 in the corpus's mean, so that a small one-sided corpus still teaches."""

_LEAST_DEVIATION = 0.5
_COMPANY = 4
_WEIGHTS = {
    "opinion beside": 1.0, "opinion near": 0.8, "opinion far": 0.4,
    "contrast beside": -0.8, "contrast near": -0.5, "contrast far": -0.2,
}  # fmt: skip
_NEIGHBOUR_WEIGHT = 0.5


@dataclass(slots=True)
class Sighting:
    """A use in raw text, reduced to what bootstrapping needs."""

    keys: list[str]
    """Its collocations, the longest first."""
    turn: int
    surroundings: float
    rating: float | None
    """The author's verdict on the whole text, from -1 to 1."""
    company: list[tuple[list[str], int]] = field(default_factory=list)
    """The keys of other uses in the sentence, with the factor for their sign."""

    def vote(self, known: Table) -> float:
        support = self.surroundings
        for keys, factor in self.company:
            support += factor * next((known[key] for key in keys if key in known), 0)
        if self.rating is None:
            return tanh(support)
        return (2 * self.rating + tanh(support)) / 3


def sightings(text: Text, ratings: Sequence[float | None]) -> Iterator[Sighting]:
    """The uses that have a target and are not plain complaints. `ratings` has one item a Doc."""
    uses = [use for use in text.uses() if use.target.names and use.shift.turn]
    for number, use in enumerate(uses):
        surroundings = sum(_WEIGHTS[name] * value for name, value in opinions(text, use).items())
        surroundings += _NEIGHBOUR_WEIGHT * sum(text.neighbours(use.sentence))
        rating = ratings[text.batch.doc_of_sentence[use.sentence]]
        company = [
            (_keys(other), other.shift.turn * _agreement(text, use, other))
            for other in uses[max(number - _COMPANY, 0) : number + _COMPANY + 1]
            if other.sentence == use.sentence and _keys(other) != _keys(use)
        ]
        yield Sighting(_keys(use), use.shift.turn, surroundings, rating, company)


def _keys(use: Use) -> list[str]:
    return [collocation(use.adjective, name) for name in use.target.names]


def _agreement(text: Text, one: Use, other: Use) -> int:
    first, last = sorted((one.place, other.place))
    return -1 if any(term in text.CONTRASTS for term in text.terms[first:last]) else 1


def bootstrap(seen: Sequence[Sighting], seeds: Table) -> Table:
    """The collocations that raw text shows to take a side, each with its strength."""
    learned: Table = {}
    for _ in range(ROUNDS):
        known = seeds | learned
        votes = [sighting.vote(known) for sighting in seen]
        usual = sum(votes) / (len(votes) + CORPUS_DOUBT)
        by_key: dict[str, list[tuple[float, int]]] = defaultdict(list)
        for sighting, vote in zip(seen, votes, strict=True):
            # "Long battery life" says nothing about a long life, so only the whole target counts.
            by_key[sighting.keys[0]].append((vote, sighting.turn))
        # "High school" is neutral, however glad those are who mention it.
        keys = sorted(key for key in by_key if seeds.get(key) != 0)
        verdicts = ((key, _verdict(by_key[key], usual)) for key in keys)
        previous, learned = learned, {key: verdict for key, verdict in verdicts if verdict}
        if learned.keys() == previous.keys():
            break
    return learned


def _verdict(votes: list[tuple[float, int]], usual: float) -> float:
    """The pair's lead over the corpus's usual vote, less one standard error; 0 unless clear."""
    if len(votes) < FEWEST_USES:
        return 0
    mean = fmean(vote * turn for vote, turn in votes)
    leads = [(vote - usual) * turn for vote, turn in votes]
    lead = fmean(leads)
    deviation = sqrt(fmean((each - lead) ** 2 for each in leads))
    error = max(deviation, _LEAST_DEVIATION) / sqrt(len(votes))
    if abs(mean) < LEAST_AGREEMENT or lead * mean < 0 or abs(lead) < LEAST_Z * error:
        return 0
    return round(copysign(min(abs(lead) - error, 1), lead), 2)
