"""The reports that a word stands in, from the outermost inwards: MPQA's nested sources."""

from typing import NamedTuple

from .holders import IMPLIED, UNNAMED, Holders
from .lexicon import HOLDS, JUDGED, NAMES, PERSON, STIRS, Frame
from .speakers import OUTSIDE, Speakers
from .tree import NOMINAL, PREPOSITIONAL, STEPS, VERBAL, Tree

DEEPEST = 8
"""Of a longer chain of sources, only so many innermost ones are kept."""

_FIRST_PERSON = frozenset("i me my mine myself we us our ours ourselves 's".split())
_SINGULAR = frozenset(("he", "him", "his", "she", "her"))
_PLURAL = frozenset(("they", "them", "their"))
_STANDPOINTS = frozenset(("view", "opinion", "eyes", "words", "estimation", "perspective", "mind"))
_ASIDE_CUES = _STANDPOINTS | {"according", "per", "as"}
_CONTENT = frozenset(("ccomp", "xcomp", "oprd", "acl", "acomp", "dep"))


class Scope(NamedTuple):
    sources: tuple[int, ...] = ()
    """The holders' head words."""
    reported: bool = False


_WRITER = Scope()
_SOMEONE = Scope(reported=True)


class Reports:
    def __init__(self, tree: Tree, holders: Holders) -> None:
        self._tree, self._holders = tree, holders
        self._speakers = Speakers(tree, holders)
        self._quotation_of = self._speakers.quotation_of
        self._asides = _find_asides(tree, holders)
        self._known: dict[int, Scope] = {}

    def around(self, word: int) -> Scope:
        """Each word takes its head's scope, so a sentence is walked only once."""
        known, path = self._known, []
        place: int | None = word
        while place is not None and place not in known:
            # Marks that cross one another can lead back to a word that is on the path.
            known[place] = _SOMEONE
            above, holder = self._link(place)
            path.append((place, holder))
            place = above
        scope = _WRITER if place is None else known[place]
        for place, holder in reversed(path):
            if holder is not None:
                scope = self.within(scope, holder)
            if place in self._asides:
                scope = self.within(scope, self._asides[place])
            known[place] = scope
        return scope

    def within(self, scope: Scope, holder: int) -> Scope:
        """The scope of what `holder` says or feels, where `scope` reports it."""
        if holder == UNNAMED:
            return _SOMEONE
        if holder == IMPLIED:
            return scope if scope.sources else _SOMEONE
        tree, reported = self._tree, True
        if tree.lowers[holder] in _FIRST_PERSON and tree.pos[holder] == "PRON":
            number = self._quotation_of[holder]
            speech = None if number == OUTSIDE else self._speakers.speech(number)
            if speech and speech.speaker != UNNAMED:
                holder = speech.speaker
            if speech or number == OUTSIDE:
                is_writer = tree.lowers[holder] in _FIRST_PERSON and tree.pos[holder] == "PRON"
                reported = not (is_writer and self._quotation_of[holder] == OUTSIDE)
        if scope.sources and self._is_same(scope.sources[-1], holder):
            return scope
        return Scope((*scope.sources[1 - DEEPEST :], holder), reported)

    def _is_same(self, source: int, holder: int) -> bool:
        """Whether a holder is the source again, as in "the patient says she is afraid"."""
        tree = self._tree
        lower, named = tree.lowers[holder], tree.lowers[source]
        if holder == source or (lower == named and tree.pos[holder] == "PRON"):
            return True
        if self._quotation_of[holder] != self._quotation_of[source] or tree.pos[holder] != "PRON":
            return False
        if tree.pos[source] == "PRON":
            return False
        is_plural = tree.tags[source] in ("NNS", "NNPS") or "conj" in tree.slots(source)
        kind = tree.holder_kind(source)
        if lower in _SINGULAR:
            return not is_plural and kind in (PERSON, None)
        if lower in _PLURAL:
            return is_plural or kind not in (PERSON, None)
        return lower in ("it", "its") and not is_plural and kind != PERSON

    def _link(self, word: int) -> tuple[int | None, int | None]:
        """The word whose scope this one takes, and the holder who comes between them."""
        tree, number = self._tree, self._quotation_of[word]
        head = tree.heads[word]
        if head == word or self._quotation_of[head] != number:
            if number == OUTSIDE:
                return None, None
            speech = self._speakers.speech(number)
            return (speech.verb, speech.speaker) if speech else (None, UNNAMED)
        dep = tree.deps[word]
        if dep in _CONTENT or dep in PREPOSITIONAL or dep in ("dobj", "relcl", "conj", "advcl"):
            return self._link_complement(word, dep, head)
        return head, None

    def _link_complement(self, word: int, dep: str, head: int) -> tuple[int, int | None]:
        tree = self._tree
        opener = word if dep in PREPOSITIONAL else tree.slots(word).get("mark", word)
        has_that = tree.lowers[opener] == "that"
        if (has_that or dep in PREPOSITIONAL) and opener - 1 in tree.sentence(word):
            # The parser often hangs the complement of a noun or an adjective from the verb.
            if tree.heads[opener - 1] == head and tree.frame(opener - 1):
                head = opener - 1
            elif tree.lowers[opener] == "as" and tree.deps[head] == "dobj":
                head = tree.heads[head]
        if dep == "relcl" and not has_that:
            return self._past_object(word, head), None
        frame = tree.frame(head)
        if frame is None or not self._covers(frame, head, word, "ccomp" if has_that else dep):
            return head, None
        return head, self._holders.of(head)

    def _past_object(self, clause: int, noun: int) -> int:
        """In "he praised the plan, which is absurd" the clause is no part of the praise."""
        tree = self._tree
        first = min(tree.children[clause][:1] + (clause,))
        if tree.neighbour(first, -1) != "," or tree.deps[noun] not in ("dobj", "pobj"):
            return noun
        above = tree.heads[noun] if tree.deps[noun] == "dobj" else tree.heads[tree.heads[noun]]
        return above if self._quotation_of[above] == self._quotation_of[clause] else noun

    def _covers(self, frame: Frame, head: int, word: int, dep: str) -> bool:
        """Whether a dependent of `head` is part of what its holder says or feels."""
        tree = self._tree
        if frame.kind in (JUDGED, NAMES):
            return False
        if dep in PREPOSITIONAL:
            lower = tree.lowers[word]
            if tree.object_of(word) == self._holders.of(head) or word < head:
                return False
            is_verb = tree.pos[head] == "VERB" and frame.kind != STIRS
            if frame.figurative:
                return is_verb and lower in ("as", "for")
            return lower in frame.prepositions or (is_verb and lower in ("as", "of"))
        if dep == "dobj":
            return frame.kind == HOLDS and not frame.figurative
        if word < head:
            # Before any other verb a clause is only spliced on: "It broke, my wife hated it".
            return frame.is_speech and (dep == "ccomp" or _is_tag(tree, head))
        if dep == "acl":
            return tree.slots(word).keys() >= {"aux"} or tree.pos[head] not in NOMINAL
        return dep in _CONTENT


def _is_tag(tree: Tree, verb: int) -> bool:
    """Whether a verb of speech has nothing of its own to report: "..., she said"."""
    slots = tree.slots(verb)
    if slots.get("ccomp", verb) > verb or "xcomp" in slots:
        return False
    return "dobj" not in slots or "subject" not in slots or tree.lemmas[verb] in ("put", "tell")


def _find_asides(tree: Tree, holders: Holders) -> dict[int, int]:
    """The clauses whose source is named beside them, not above them, each with that source."""
    cues = [word for word, lower in enumerate(tree.lowers) if lower in _ASIDE_CUES]
    cues += [word for word, dep in enumerate(tree.deps) if dep == "parataxis"]
    asides: dict[int, int] = {}
    for cue in cues:
        source = _aside_source(tree, holders, cue)
        if source is not None:
            clause = tree.heads[cue] if tree.deps[cue] == "mark" else cue
            for _ in range(STEPS):
                clause = tree.heads[clause]
                if tree.deps[clause] in ("ROOT", "ccomp", "relcl") and tree.pos[clause] in VERBAL:
                    break
            asides.setdefault(clause, source)
    return asides


def _aside_source(tree: Tree, holders: Holders, cue: int) -> int | None:
    """For "according to X", "per X", "in X's view", "as X put it" and "..., X said, ..."."""
    lower, head = tree.lowers[cue], tree.heads[cue]
    if lower in ("according", "per"):
        source = tree.after(cue, ("to",)) if lower == "according" else tree.object_of(cue)
        is_set_off = tree.neighbour(cue, -1) in ("", ",", "(")
        if source is None or is_set_off:
            return source
        is_named = (
            lower == "according" or tree.deps[head] != "npadvmod" and tree.pos[head] != "NOUN"
        )
        return source if is_named and tree.can_hold(source) else None
    if lower in _STANDPOINTS:
        if tree.deps[cue] != "pobj" or tree.lowers[head] not in ("in", "from", "to"):
            return None
        owner = tree.slots(cue).get("poss", tree.after(cue, ("of",)))
        is_adverbial = tree.pos[tree.heads[head]] in VERBAL and (
            tree.neighbour(head, -1) in ("", ",") or lower in ("view", "opinion")
        )
        return owner if owner is not None and is_adverbial and tree.can_hold(owner) else None
    verb = head if tree.deps[cue] == "mark" else cue
    frame = tree.frame(verb) if tree.pos[verb] == "VERB" else None
    return holders.of(verb) if frame and frame.is_speech and _is_tag(tree, verb) else None
