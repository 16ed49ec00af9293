"""The small dependency trees that templates are made of, and their form for spaCy's matcher."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from typing import Any

Labels = frozenset[str] | None
"""The dependency labels or tags that a word may have. None allows all."""
MatcherPattern = list[dict[str, Any]]

CHILD, HEAD = ">", "<"


@dataclass(frozen=True)
class Node:
    """A word of a tree: the `relation` (`CHILD` or `HEAD`) of the node called `of`."""

    name: str
    deps: Labels = None
    tags: Labels = None
    relation: str = ""
    of: str = ""

    def fits(self, dep: str, tag: str) -> bool:
        return (self.deps is None or dep in self.deps) and (self.tags is None or tag in self.tags)


Tree = tuple[Node, ...]
"""The anchor comes first, and every other node after the one that it is linked to."""


def word(name: str, deps: str = "", tags: str = "") -> Node:
    """The anchor, or a further condition on a node that is already there."""
    return Node(name, frozenset(deps.split()) or None, frozenset(tags.split()) or None)


def child(of: str, name: str, deps: str, tags: str = "") -> Node:
    return replace(word(name, deps, tags), relation=CHILD, of=of)


def head(of: str, name: str, deps: str = "", tags: str = "") -> Node:
    return replace(word(name, deps, tags), relation=HEAD, of=of)


def combine(*parts: Node | Sequence[Tree]) -> tuple[Tree, ...]:
    """Every tree that takes one alternative of each part, less those that no words can fit."""
    choices = [[(part,)] if isinstance(part, Node) else part for part in parts]
    trees = (tuple(_merged(chain(*choice))) for choice in product(*choices))
    return tuple(t for t in trees if all(frozenset() not in (n.deps, n.tags) for n in t))


def _merged(nodes: Iterator[Node]) -> Iterator[Node]:
    merged: dict[str, Node] = {}
    for node in nodes:
        first = merged.get(node.name, node)
        merged[node.name] = replace(
            first, deps=_both(first.deps, node.deps), tags=_both(first.tags, node.tags)
        )
    return iter(merged.values())


def _both(one: Labels, other: Labels) -> Labels:
    return other if one is None else one if other is None else one & other


def matcher_pattern(tree: Tree, lemmas: Mapping[str, str]) -> MatcherPattern:
    """The tree as a `DependencyMatcher` pattern, with lemmas on the nodes that `lemmas` names."""
    pattern = []
    for node in tree:
        attributes: dict[str, Any] = {"LEMMA": lemmas[node.name]} if node.name in lemmas else {}
        for attribute, labels in (("DEP", node.deps), ("TAG", node.tags)):
            if labels:
                attributes[attribute] = {"IN": sorted(labels)} if len(labels) > 1 else min(labels)
        link = {"LEFT_ID": node.of, "REL_OP": node.relation} if node.of else {}
        pattern.append({**link, "RIGHT_ID": node.name, "RIGHT_ATTRS": attributes})
    return pattern
