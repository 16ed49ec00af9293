"""Which words around an anchor some template could use, worked out from the templates' trees."""

from collections.abc import Sequence

from .templates import TEMPLATES
from .trees import CHILD, HEAD, Node

Place = tuple[str, int, Node]
"""A node, after its template's name and its variant's number."""
Role = tuple[tuple[int, str], ...]
"""The nodes of one template that a word could be: each a variant's number and a node's name."""


class Step:
    """The nodes that a word could be, given the path to it from the anchor.

    Words that no template tells apart take the same step. `down[dep][tag]` is a child's step and
    `up[dep][tag]` the head's, or None where no template has a use for that word.
    """

    def __init__(self, places: Sequence[Place]) -> None:
        self.roles: dict[str, Role] = {}
        for name, variant, node in places:
            self.roles[name] = (*self.roles.get(name, ()), (variant, node.name))
        below, above = _linked(places, CHILD), _linked(places, HEAD)
        down = StepsByDep(below)
        self.down = {dep: down[dep] for _, _, node in below for dep in node.deps or ()}
        self.up = StepsByDep(above) if above else None


class StepsByDep(dict[str, "StepsByTag"]):
    """Filled on demand, so that it suits any parser's labels."""

    def __init__(self, places: Sequence[Place]) -> None:
        self._places = places
        self._steps: dict[tuple[Place, ...], Step] = {}

    def __missing__(self, dep: str) -> "StepsByTag":
        return self.setdefault(dep, StepsByTag(self, dep))

    def step(self, dep: str, tag: str) -> Step | None:
        fitting = tuple(place for place in self._places if place[2].fits(dep, tag))
        if fitting and fitting not in self._steps:
            self._steps[fitting] = Step(fitting)
        return self._steps.get(fitting)


class StepsByTag(dict[str, Step | None]):
    def __init__(self, owner: StepsByDep, dep: str) -> None:
        self._owner, self._dep = owner, dep

    def __missing__(self, tag: str) -> Step | None:
        return self.setdefault(tag, self._owner.step(self._dep, tag))


def anchor_steps() -> StepsByDep:
    return StepsByDep(
        [(t.name, n, tree[0]) for t in TEMPLATES.values() for n, tree in enumerate(t.variants)]
    )


def _linked(places: Sequence[Place], relation: str) -> list[Place]:
    return [
        (name, variant, other)
        for name, variant, node in places
        for other in TEMPLATES[name].variants[variant]
        if other.of == node.name and other.relation == relation
    ]
