"""The features of a use, for training and for tagging alike."""

from collections.abc import Iterator
from typing import NamedTuple

from .text import Text, Use

NEIGHBOUR_FEATURES = ("sentence before", "sentence after")
COLLOCATE, PHRASE = "with", "in"
"""These open the names of the features that stand for bi-gram and n-gram collocations."""
LONGEST_PHRASE = 4

_RINGS = ((2, "beside"), (6, "near"), (24, "far"))


class Features(NamedTuple):
    """Three groups, by what turns their bearing on the sign around.

    That lets "high price", "low price" and "not a high price" share one weight for "price".
    """

    plain: dict[str, float]
    shifted: dict[str, float]
    """Turned by negation."""
    directed: dict[str, float]
    """Turned by negation, and by an adjective that says "less"."""
    turns: tuple[int, int, int]


def extract(text: Text, use: Use) -> Features:
    adjective, target, terms = use.adjective, use.target, text.terms
    window = text.window(use)
    previous = terms[use.place - 1] if use.place > window.start else "^"
    following = terms[use.place + 1] if use.place + 1 < window.stop else "$"
    context = [terms[place] for place in window if place != use.place]

    plain = dict.fromkeys(
        (
            "bias",
            f"shift {use.shift}",
            f"shift {use.shift} {adjective}",
            f"role {target.role}",
            f"before {previous}",
            f"after {following}",
            *[f"modifier {modifier}" for modifier in use.modifiers],
            *use.syntax,
        ),
        1.0,
    )
    plain.update({f"word {term}": 0.4 for term in context})
    plain.update(zip(NEIGHBOUR_FEATURES, text.neighbours(use.sentence), strict=True))
    for name, strength in opinions(text, use).items():
        plain[name] = strength
        plain[f"any {name}"] = abs(strength)

    shifted = dict.fromkeys(
        (
            f"is {adjective}",
            f"is {adjective} {target.role}",
            *[f"is {adjective} {modifier}" for modifier in use.modifiers],
            *[f"pair {adjective} {name}" for name in target.names],
            f"left {previous} {adjective}",
            f"right {adjective} {following}",
        ),
        1.0,
    )
    shifted.update({f"{COLLOCATE} {adjective} {term}": 0.5 for term in context})
    shifted.update({f"{PHRASE} {phrase}": 0.5 for phrase in phrases(text, use)})
    model = text.model
    for source, table in (("seed", model.seeds), ("like", model.similar), ("raw", model.learned)):
        if match := use.match(table):
            _add_signed(shifted, source, match[1])

    turn = use.shift.turn
    turns = 1, turn, turn * text.DIRECTIONS[adjective]
    return Features(plain, shifted, _directed(text, use, context), turns)


def _directed(text: Text, use: Use, context: list[str]) -> dict[str, float]:
    model, target = text.model, use.target
    pieces = text.pieces(target)
    directed = {f"more {name}": 1.0 for name in target.names}
    directed.update({f"piece {piece}": 0.5 for piece in pieces})
    directed.update({f"around {term}": 0.3 for term in context})
    directed["more"] = 1.0
    orientation = model.orientation(target.parts, target.names)
    if orientation is not None:
        for name in ("orientation", f"orientation {use.adjective}", f"orientation {target.role}"):
            _add_signed(directed, name, orientation)
    elif guesses := [model.guesses[piece] for piece in pieces if piece in model.guesses]:
        _add_signed(directed, "guess", sum(guesses) / len(guesses))
    if target.parts and target.parts[-1] in model.priors:
        for name in ("target prior", f"target prior {target.role}"):
            _add_signed(directed, name, model.priors[target.parts[-1]])
    for other in use.targets[1:]:
        if orientation := model.orientation(other.parts, other.names):
            directed[f"second orientation {other.role}"] = orientation
            break
    if nearby := [model.orientations[term] for term in context if term in model.orientations]:
        directed["orientation around"] = sum(nearby) / len(nearby)
    return directed


def _add_signed(features: dict[str, float], name: str, value: float) -> None:
    """The value speaks for the sign, its size for sidedness, and a known 0 for neutrality."""
    if value:
        features[name] = value
        features[f"any {name}"] = abs(value)
    else:
        features[f"no {name}"] = 1.0


def opinions(text: Text, use: Use) -> dict[str, float]:
    """The other opinion words in the sentence, by distance and by whether a "but" intervenes."""
    terms, priors, contrasts = text.terms, text.model.priors, text.CONTRASTS
    window = text.window(use, _RINGS[-1][0])
    inside = use.target.names
    found: dict[str, float] = {}
    for side in (range(use.place - 1, window.start - 1, -1), range(use.place + 1, window.stop)):
        relation = "opinion"
        for place in side:
            term = terms[place]
            if term in contrasts:
                relation = "contrast"
            elif term in priors and term not in inside and term not in text.DIRECTIONS:
                distance = abs(place - use.place)
                ring = next(name for reach, name in _RINGS if distance <= reach)
                name = f"{relation} {ring}"
                found[name] = max(-1.5, min(found.get(name, 0) + text.opinion(place), 1.5))
    return found


def phrases(text: Text, use: Use) -> Iterator[str]:
    """The runs of three terms or more that hold the adjective."""
    window = text.window(use)
    for size in range(3, LONGEST_PHRASE + 1):
        for start in range(max(use.place - size + 1, window.start), use.place + 1):
            if start + size <= window.stop:
                yield " ".join(text.terms[start : start + size])
