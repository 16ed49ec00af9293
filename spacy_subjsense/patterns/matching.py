"""Finds the templates in a batch with spaCy's `DependencyMatcher`, in time linear in the words.

The matcher is cubic in a sentence's length and slow with many patterns, so it holds only the
templates and never sees a sentence. It sees the few words around one anchor that a template
could use. Stripped of their lemmas, such trees come in few *shapes*, and the matcher's answer for
a shape is remembered. What is left for most anchors is a walk and a few dictionary look-ups.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..batch import Batch
from .steps import Role, Step, anchor_steps
from .templates import TEMPLATES, Pattern
from .trees import matcher_pattern

MAX_CHILDREN = 32
MAX_TREE = 40
"""Only a broken parse has more dependents on one head, or more words around one anchor."""
REMEMBERED_SHAPES = 20_000

Instances = Sequence[tuple[int, list[Pattern]]]
"""Anchors, each with the patterns found at it."""
Fields = tuple[int, ...]
"""Where a template's fields are, among the words of a shape."""

_new = tuple.__new__
"""Makes a named tuple in a third of its constructor's time."""


class TemplateMatcher:
    """Holds no lemmas, so one serves every pattern set and every learner of a process."""

    def __init__(self) -> None:
        # A pipeline's Vocab would forget the matchers' strings when a memory zone ends.
        self._vocab = Vocab()
        self._matchers = {name: DependencyMatcher(self._vocab) for name in TEMPLATES}
        for name, template in TEMPLATES.items():
            for number, tree in enumerate(template.variants):
                self._matchers[name].add(str(number), [matcher_pattern(tree, {})])
        self._anchor_steps = anchor_steps()
        self._by_shape: dict[tuple[Step, ...], list[tuple[str, Fields]]] = {}
        self._by_template: dict[tuple[str, tuple[Role, ...]], list[Fields]] = {}

    def __call__(self, batch: Batch, anchors: Iterable[int]) -> Iterator[tuple[int, list[Pattern]]]:
        lemmas, deps, tags = batch.lemmas, batch.deps, batch.tags
        heads, children = batch.heads, batch.children
        first_steps, by_shape = self._anchor_steps, self._by_shape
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
                up, head = step.up, heads[word]
                if up is not None and head != word and (onward := up[deps[head]][tags[head]]):
                    waiting.append((head, onward))
            matches = by_shape.get(shape := tuple(steps))
            if matches is None:
                matches = self._match_shape(batch, words, shape)
            found = []
            for name, fields in matches:
                own: tuple[str, ...] = (lemmas[words[fields[0]]],)
                for field in fields[1:]:
                    own += (lemmas[words[field]],)
                found.append(_new(Pattern, (name, own)))
            if found:
                yield anchor, found

    def _match_shape(
        self, batch: Batch, words: list[int], shape: tuple[Step, ...]
    ) -> list[tuple[str, Fields]]:
        """Most new shapes only combine parts that each template has already been matched on."""
        if len(self._by_shape) >= REMEMBERED_SHAPES:
            self._by_shape.clear()
            self._by_template.clear()
        matches = []
        for name in shape[0].roles:
            part = [n for n, step in enumerate(shape) if name in step.roles]
            key = name, tuple(shape[n].roles[name] for n in part)
            found = self._by_template.get(key)
            if found is None:
                found = self._by_template[key] = self._match(name, batch, [words[n] for n in part])
            matches += [(name, tuple(part[field] for field in fields)) for fields in found]
        self._by_shape[shape] = matches
        return matches

    def _match(self, name: str, batch: Batch, words: list[int]) -> list[Fields]:
        """Run a template's matcher on a copy of these words, the first of which is the anchor."""
        ordered = sorted(set(words))
        token_of = {word: token for token, word in enumerate(ordered)}
        doc = Doc(
            self._vocab,
            words=["_"] * len(ordered),
            heads=[token_of.get(batch.heads[word], token_of[word]) for word in ordered],
            deps=[batch.deps[word] or "dep" for word in ordered],
            tags=[batch.tags[word] for word in ordered],
        )
        template, found = TEMPLATES[name], set()
        for key, tokens in self._matchers[name](doc):
            if ordered[tokens[0]] == words[0]:
                tree = template.variants[int(self._vocab.strings[key])]
                word_of = {node.name: ordered[t] for node, t in zip(tree, tokens, strict=True)}
                found.add(tuple(words.index(word_of[field]) for field in template.fields))
        return sorted(found)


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
        (anchor, [p for p in dict.fromkeys(found) if TEMPLATES[p.template].admits(p.lemmas)])
        for anchor, found in instances(batch)
    ]
