"""The reports that a word stands in, from the outermost inwards: MPQA's nested sources."""

from typing import NamedTuple

from .asides import find_asides
from .holders import IMPLIED, UNNAMED, Holders
from .lexicon import HOLDS, JUDGED, NAMES, STIRS, Frame
from .parse import NOMINAL, PREPOSITIONAL, VERBAL
from .people import corefers, is_first_person
from .speakers import OUTSIDE, Speakers
from .tree import Tree

DEEPEST = 8
"""Of a longer chain of sources, only so many innermost ones are kept."""

_DESCRIBING = frozenset(("report", "describe", "allege", "claim", "predict", "forecast", "cite"))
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
        self._asides = find_asides(tree, holders)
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
        tree = self._tree
        if is_first_person(tree, holder):
            holder = self._self(scope, holder)
        reported = not is_first_person(tree, holder) or self._quotation_of[holder] != OUTSIDE
        if scope.sources and self._is_same(scope.sources[-1], holder):
            return scope
        return Scope((*scope.sources[1 - DEEPEST :], holder), reported)

    def _self(self, scope: Scope, pronoun: int) -> int:
        """Whom "I" or "we" means: the speaker, or the pronoun itself if there is none."""
        number = self._quotation_of[pronoun]
        if number == OUTSIDE:
            # A clause before its speaker is direct speech, marks or no: "We regret it, she said".
            return scope.sources[-1] if scope.sources and scope.sources[-1] > pronoun else pronoun
        speech = self._speakers.speech(number)
        return speech.speaker if speech and speech.speaker != UNNAMED else pronoun

    def _is_same(self, source: int, holder: int) -> bool:
        """Whether a holder is the source again, as in "the patient says she is afraid"."""
        is_alongside = self._quotation_of[holder] == self._quotation_of[source]
        return holder == source or (is_alongside and corefers(self._tree, source, holder))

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
        opener = tree.slots(word).get("mark", word) if tree.pos[word] in VERBAL else word
        has_that = opener != word and tree.lowers[opener] == "that"
        # The parser often hangs the complement of a noun or an adjective from the verb.
        may_have_strayed = (has_that or dep in PREPOSITIONAL) and head < opener - 1
        if may_have_strayed and tree.heads[opener - 1] == head and tree.frame(opener - 1):
            head = opener - 1
        if tree.lowers[word] == "as" and tree.deps[head] == "dobj":
            head = tree.heads[head]
        if dep == "ccomp" and tree.lemmas[head] == "be" and word > head:
            # "My impression is that ..."
            subject = tree.slots(head).get("nsubj", head)
            head = subject if tree.pos[subject] == "NOUN" else head
        if dep == "relcl" and not has_that:
            return self._past_object(word, head), None
        frame = tree.frame(head)
        if frame is None or not self._covers(frame, head, word, "ccomp" if has_that else dep):
            return head, None
        return head, self._holders.of(head)

    def _past_object(self, clause: int, noun: int) -> int:
        """In "he praised the plan, which is absurd" the clause is no part of the praise."""
        tree = self._tree
        first = min((*tree.children[clause][:1], clause))
        if tree.neighbour(first, -1) != "," or tree.deps[noun] not in ("dobj", "pobj"):
            return noun
        above = tree.heads[noun] if tree.deps[noun] == "dobj" else tree.heads[tree.heads[noun]]
        return above if self._quotation_of[above] == self._quotation_of[clause] else noun

    def _covers(self, frame: Frame, head: int, word: int, dep: str) -> bool:
        """Whether a dependent of `head` is part of what its holder says or feels."""
        tree = self._tree
        if frame.kind in (JUDGED, NAMES) or (frame.figurative and tree.pos[head] in NOMINAL):
            return False
        if dep in PREPOSITIONAL:
            lower = tree.lowers[word]
            if tree.object_of(word) == self._holders.of(head) or word < head:
                return False
            is_verb = tree.pos[head] == "VERB" and (frame.kind != STIRS or lower == "as")
            if frame.figurative:
                return is_verb and lower in ("as", "for")
            return lower in frame.prepositions or (is_verb and lower in ("as", "of"))
        if dep == "dobj":
            lemma = tree.lemmas[head]
            if tree.frame(word) and lemma in tree.lexicon.support[STIRS]:
                return False
            return (frame.kind == HOLDS and not frame.figurative) or lemma in _DESCRIBING
        if word < head:
            # Before any other verb a clause is only spliced on: "It broke, my wife hated it".
            is_last = tree.slots(head).get("ccomp", head) < head and dep == "ccomp"
            if frame.is_speech:
                return is_last or tree.is_tag(head)
            return is_last and tree.pos[head] == "VERB" and tree.is_tag(head)
        if dep == "acl":
            return tree.slots(word).keys() >= {"aux"} or tree.pos[head] not in NOMINAL
        return dep in _CONTENT
