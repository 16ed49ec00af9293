"""Finds the templates in a batch with spaCy's `DependencyMatcher`, in time linear in the words.

The matcher is cubic in a sentence's length and slow with many patterns, so it holds only the
templates and never sees a sentence. It sees the few words around one anchor that some template
could use. Stripped of their lemmas, such trees come in few *shapes*, and the matcher's answer for
a shape is remembered. What is left for most anchors is a walk and a few dictionary look-ups.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache, cached_property

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..batch import Batch
from .templates import TEMPLATES, Pattern, Template
from .trees import CHILD, HEAD, Node, Tree, matcher_pattern

MAX_CHILDREN = 32
MAX_TREE = 40
"""Only a broken parse has more dependents on one head, or more words around one anchor."""
REMEMBERED_SHAPES = 20_000

Instances = Sequence[tuple[int, list[Pattern]]]
"""Anchors, each with the patterns found at it."""
Place = tuple[Template, Tree, Node]
Matches = tuple[tuple[str, tuple[int, ...]], ...]
"""Each a template's name, and where in the walk its fields are."""


class Step:
    """The nodes that a word could be, given the path to it from the anchor.

    Words that no template tells apart take the same step, which keeps the shapes few.
    """

    def __init__(self, places: Sequence[Place]) -> None:
        self.places = places
        below = self._linked(CHILD)
        deps = {dep for _, _, node in below for dep in node.deps or ()}
        steps: dict[tuple[int, ...], Step] = {}
        self.down = {dep: _StepByTag(below, dep, steps) for dep in deps}
        above = self._linked(HEAD)
        self.up = _StepByDep(above) if above else None

    def _linked(self, relation: str) -> list[Place]:
        return [
            (template, tree, other)
            for template, tree, node in self.places
            for other in tree
            if other.of == node.name and other.relation == relation
        ]


class _StepByTag(dict[str, Step | None]):
    def __init__(self, places: list[Place], dep: str, steps: dict[tuple[int, ...], Step]) -> None:
        self._places, self._dep, self._steps = places, dep, steps

    def __missing__(self, tag: str) -> Step | None:
        fitting = tuple(n for n, place in enumerate(self._places) if place[2].fits(self._dep, tag))
        if fitting and fitting not in self._steps:
            self._steps[fitting] = Step([self._places[n] for n in fitting])
        self[tag] = self._steps.get(fitting)
        return self[tag]


class _StepByDep(dict[str, _StepByTag]):
    def __init__(self, places: list[Place]) -> None:
        self._places = places
        self._steps: dict[tuple[int, ...], Step] = {}

    def __missing__(self, dep: str) -> _StepByTag:
        return self.setdefault(dep, _StepByTag(self._places, dep, self._steps))


class TemplateMatcher:
    """Holds no lemmas, so one serves every pattern set and every learner of a process."""

    def __init__(self) -> None:
        self._first_steps = _StepByDep(
            [(t, tree, tree[0]) for t in TEMPLATES.values() for tree in t.variants]
        )
        self._matches: dict[tuple[Step, ...], Matches] = {}
        self._matchers: dict[Step, DependencyMatcher] = {}

    @cached_property
    def _vocab(self) -> Vocab:
        # A pipeline's Vocab would forget the matcher's strings when a memory zone ends.
        return Vocab()

    def __call__(self, batch: Batch, anchors: Iterable[int]) -> Iterator[tuple[int, list[Pattern]]]:
        lemmas, deps, tags = batch.lemmas, batch.deps, batch.tags
        heads, children = batch.heads, batch.children
        first_steps, remembered = self._first_steps, self._matches
        for anchor in anchors:
            first = first_steps[deps[anchor]][tags[anchor]]
            if first is None:
                continue
            # Depth first, so that the order of the steps tells which word hangs from which.
            words: list[int] = []
            steps: list[Step] = []
            waiting = [(anchor, first)]
            while waiting and len(words) < MAX_TREE:
                word, step = waiting.pop()
                words.append(word)
                steps.append(step)
                if down := step.down:
                    for child in children[word][:MAX_CHILDREN]:
                        if deps[child] in down and (onward := down[deps[child]][tags[child]]):
                            waiting.append((child, onward))
                up = step.up
                if up is not None and (head := heads[word]) != word:  # noqa: SIM102
                    if onward := up[deps[head]][tags[head]]:
                        waiting.append((head, onward))
            shape = tuple(steps)
            matches = remembered.get(shape)
            if matches is None:
                if len(remembered) >= REMEMBERED_SHAPES:
                    remembered.clear()
                matches = remembered[shape] = self._match(batch, words, first)
            if matches:
                # Plain tuples equal Patterns as keys, and take a third of the time to make.
                yield (
                    anchor,
                    [
                        (name, (lemmas[anchor],))  # type: ignore[misc]
                        if len(places) == 1
                        else (name, (lemmas[words[places[0]]], lemmas[words[places[1]]]))
                        for name, places in matches
                    ],
                )

    def _match(self, batch: Batch, words: list[int], first: Step) -> Matches:
        """Run the matcher on a copy of these words, the first of which is the anchor."""
        ordered = sorted(set(words))
        token_of = {word: token for token, word in enumerate(ordered)}
        doc = Doc(
            self._vocab,
            words=["_"] * len(ordered),
            heads=[token_of.get(batch.heads[word], token_of[word]) for word in ordered],
            deps=[batch.deps[word] or "dep" for word in ordered],
            tags=[batch.tags[word] for word in ordered],
        )
        matches = []
        for key, tokens in self._matcher(first)(doc):
            if ordered[tokens[0]] == words[0]:
                template, tree, _ = first.places[int(self._vocab.strings[key])]
                word_of = {node.name: ordered[t] for node, t in zip(tree, tokens, strict=True)}
                places = tuple(words.index(word_of[field]) for field in template.fields)
                matches.append((template.name, places))
        return tuple(sorted(set(matches)))

    def _matcher(self, first: Step) -> DependencyMatcher:
        """A matcher for the variants that such an anchor can begin, each under its number."""
        if first not in self._matchers:
            matcher = DependencyMatcher(self._vocab)
            for number, (_, tree, _) in enumerate(first.places):
                matcher.add(str(number), [matcher_pattern(tree, {})])
            self._matchers[first] = matcher
        return self._matchers[first]


_template_matcher = cache(TemplateMatcher)


def instances(
    batch: Batch, anchor_lemmas: Container[str] | None = None
) -> Iterator[tuple[int, list[Pattern]]]:
    """Each anchor, from left to right, with the templates and lemmas found at it.

    These are for looking up in a set; `learnable_instances` leaves out what no set would hold.
    """
    anchors: Iterable[int] = range(len(batch))
    if anchor_lemmas is not None:
        anchors = [word for word, lemma in enumerate(batch.lemmas) if lemma in anchor_lemmas]
    return _template_matcher()(batch, anchors)


def learnable_instances(batch: Batch) -> Instances:
    """Every pattern of the batch that its template admits, once an anchor."""
    return [
        (anchor, [Pattern(*p) for p in dict.fromkeys(found) if TEMPLATES[p[0]].admits(p[1])])
        for anchor, found in instances(batch)
    ]
