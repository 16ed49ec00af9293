"""Gives each finding its voice, its sources and its target."""

from collections.abc import Sequence
from functools import cached_property

from ..batch import Batch
from ..findings import Finding
from .holders import IMPLIED, Holders
from .lexicon import COMMENT, DEGREE, HOLDS, word_set
from .parse import NOMINAL
from .people import can_hold
from .phrases import holder_phrase, target_phrase
from .reports import Reports
from .targets import find_target
from .tree import Tree

_REASONS = ("for", "over", "with", "to")
_APPRAISALS = word_set("assessment feeling impression opinion reaction reception review view")
_GRADES = word_set("bad dim favorable favourable good low negative poor positive unfavorable")
_Roles = tuple[str, tuple[range, ...], range | None]


def attribute(batch: Batch, findings: Sequence[Finding]) -> None:
    """Set `voice`, `sources` and `target` afresh. A collocation keeps the target that it has."""
    Attribution(batch).apply(findings)


class Attribution:
    """`attribute` for several rounds of findings, which share one reading of the parse."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._known: dict[range, _Roles] = {}

    @cached_property
    def _attributor(self) -> "_Attributor":
        return _Attributor(self._batch)

    def apply(self, findings: Sequence[Finding]) -> None:
        for finding in findings:
            if finding.words not in self._known:
                self._known[finding.words] = self._attributor(finding.words)
            finding.voice, finding.sources, target = self._known[finding.words]
            if finding.kind != "collocation" or finding.target is None:
                finding.target = target


class _Attributor:
    def __init__(self, batch: Batch) -> None:
        self._tree = Tree(batch)
        self._holders = Holders(self._tree)
        self._reports = Reports(self._tree, self._holders)
        self._phrases: dict[int, range] = {}

    def __call__(self, words: range) -> _Roles:
        tree = self._tree
        anchor = self._lean(words.start if len(words) == 1 else self._anchor(words))
        holder = self._holders.of(anchor)
        scope = self._reports.around(anchor)
        if holder is not None:
            scope = self._reports.within(scope, holder)
        head = find_target(tree, anchor, holder)
        target = (
            None if head is None else target_phrase(tree, head, words, self._cuts(anchor, head))
        )
        sources = tuple(map(self._phrase, scope.sources))
        if sources and sources[-1].start < words.stop <= scope.sources[-1]:
            # The holder of "angry" in "angry protesters" is the protesters.
            sources = (*sources[:-1], range(words.stop, sources[-1].stop))
        return "reported" if scope.reported else "writer", sources, target

    def _phrase(self, holder: int) -> range:
        if holder not in self._phrases:
            self._phrases[holder] = holder_phrase(self._tree, holder)
        return self._phrases[holder]

    def _anchor(self, words: range) -> int:
        """The word that stands for a phrase: the highest with a holder, or else the evaluator."""
        tree = self._tree
        tops = [word for word in words if tree.heads[word] not in words or tree.heads[word] == word]
        for word in (*tops, *words):
            if self._holders.of(word) is not None:
                return word
        for pos in ("ADJ", "VERB", "NOUN", "ADV"):
            for word in (*tops, *words):
                if tree.pos[word] == pos:
                    return word
        return tops[0]

    def _lean(self, word: int) -> int:
        """Some words take their roles from another: "*strongly* opposes", "*voiced* concern"."""
        tree, holder_of = self._tree, self._holders.of
        dep, head = tree.deps[word], tree.heads[word]
        if dep in ("advmod", "amod", "neg", "prt", "aux", "auxpass"):
            frame = tree.frame(word)
            if frame and frame.kind == COMMENT:
                return word
            if dep == "amod":
                return head if self._is_grade(word, head) else word
            is_carried = holder_of(head) is not None and holder_of(word) is None
            return head if is_carried or tree.pos[head] == "ADJ" else word
        if tree.pos[word] in NOMINAL or not tree.children[word]:
            return word
        slots = tree.slots(word)
        for dep in ("dobj", "acomp") if tree.pos[word] == "VERB" else ("acomp",):
            is_support = (
                tree.frame(word) is None or tree.lemmas[word] in tree.lexicon.support[HOLDS]
            )
            if dep in slots and is_support and holder_of(slots[dep]) not in (None, IMPLIED):
                return slots[dep]
        return word

    def _is_grade(self, adjective: int, noun: int) -> bool:
        """Whether an adjective only grades someone's opinion: "fierce criticism", "a dim view"."""
        tree, holder = self._tree, self._holders.of(noun)
        if holder is None or not tree.frame(noun):
            return False
        frame = tree.frame(adjective)
        if (frame and frame.kind == DEGREE) or self._holders.of(adjective) == holder:
            return True
        return tree.lemmas[noun] in _APPRAISALS and tree.lemmas[adjective] in _GRADES

    def _cuts(self, anchor: int, target: int) -> tuple[str, ...]:
        """The prepositions that give a verb's reason, but often hang from its object."""
        tree = self._tree
        if tree.deps[target] != "dobj" or self._holders.of(anchor) is None:
            return ("from", "among", "by") if tree.pos[anchor] in NOMINAL else ()
        if tree.lemmas[anchor] in ("accuse", "suspect"):
            return ("of",)
        return _REASONS if can_hold(tree, target) or tree.lemmas[anchor] == "prefer" else ()
