"""From a head word to the tidy phrase that users see."""

from .lexicon import word_set
from .parse import STEPS, VERBAL
from .people import can_hold
from .quotations import MARKS
from .tree import Tree

_PREMODIFIERS = word_set("det amod compound poss nummod nmod predet quantmod advmod")
_HOLDER_TAILS = frozenset(("prep", "pobj", "conj", "nummod", "appos"))
_TARGET_TAILS = _HOLDER_TAILS | {"acl", "relcl", "pcomp"}
_BREAKS = frozenset((",", ";", ":", "(", "—", "–", "--", "but"))
_LEADING = frozenset(("that", "whether", "if", "and", "but"))
# A holder is narrowed by "of", "at" and the like; any other preposition was attached by mistake.
_HOLDER_PREPOSITIONS = frozenset(("of", "in", "at", "from", "across"))
_NOT_IN_TARGETS = word_set(
    "as after before during despite because since until amid according including unlike"
)
_WIDEST = 40
"""No more dependents of one word than this are read."""


def holder_phrase(tree: Tree, head: int) -> range:
    """The noun phrase without a relative clause, an apposition or a possessive marker."""
    if tree.pos[head] == "PRON" and tree.deps[head] == "poss":
        return range(head, head + 1)
    return _trim(tree, _noun_start(tree, head), _noun_end(tree, head, None), head)


def target_phrase(tree: Tree, head: int, clue: range, cuts: tuple[str, ...] = ()) -> range:
    """A noun phrase or a clause, stopping short of the clue and of the prepositions in `cuts`."""
    if tree.pos[head] in VERBAL and tree.deps[head] not in ("dobj", "pobj", "nsubj"):
        start, end = _edge(tree, head, 0), _edge(tree, head, -1)
        if tree.lowers[start] in _LEADING and tree.deps[start] in ("mark", "cc"):
            start += 1
    else:
        start, end = _noun_start(tree, head), _noun_end(tree, head, cuts)
    if start < clue.stop <= head:
        start = _after_clue(tree, head, clue)
    elif head < clue.start <= end:
        end = _before_clue(tree, head, clue)
    return _trim(tree, start, end, head)


def _after_clue(tree: Tree, head: int, clue: range) -> int:
    """In "a truly awful little hotel room" the thing judged is the hotel room."""
    if tree.pos[head] in VERBAL:
        return clue.stop
    start = head
    while start > max(clue.stop, head - STEPS) and (
        tree.deps[start - 1] in ("compound", "nmod") or tree.lowers[start - 1] == "-"
    ):
        start -= 1
    return start


def _before_clue(tree: Tree, head: int, clue: range) -> int:
    """Drops the modifier that holds the clue: "the bill that he dislikes" becomes "the bill"."""
    word = clue.start
    for _ in range(STEPS):
        if tree.heads[word] == head:
            break
        word = tree.heads[word]
    return max(head, min(_edge(tree, word, 0), clue.start) - 1)


def _edge(tree: Tree, word: int, side: int) -> int:
    """The first (`side` 0) or last (-1) word under a word."""
    for _ in range(3 * STEPS):
        children = tree.children[word]
        if not children or (children[side] > word) != bool(side):
            break
        word = children[side]
    return word


def _noun_start(tree: Tree, noun: int) -> int:
    for child in tree.children[noun][:_WIDEST]:
        if child > noun:
            break
        if tree.deps[child] in _PREMODIFIERS and tree.tags[child] != "WRB":
            return _edge(tree, child, 0)
    return noun


def _noun_end(tree: Tree, noun: int, cuts: tuple[str, ...] | None) -> int:
    """The last word of a target's phrase, or of a holder's where `cuts` is `None`."""
    word, children = noun, tree.children[noun]
    if not children or children[-1] < noun:
        return noun
    for _ in range(STEPS):
        last = word
        for child in tree.children[word][:_WIDEST]:
            if child < word or tree.deps[child] in ("punct", "cc", "case"):
                continue
            if not _belongs(tree, child, cuts):
                break
            last = child
        if last == word:
            break
        word = last
        if tree.pos[word] in VERBAL and tree.deps[word] != "pobj":
            return _clause_end(tree, word)
    return word - 1 if word > noun and tree.deps[word] == "prep" else word


def _belongs(tree: Tree, child: int, cuts: tuple[str, ...] | None) -> bool:
    dep, lower = tree.deps[child], tree.lowers[child]
    if dep not in (_HOLDER_TAILS if cuts is None else _TARGET_TAILS):
        return False
    start = _edge(tree, child, 0)
    if tree.lowers[start] in _BREAKS or tree.neighbour(start, -1) in _BREAKS:
        # A comma ends the phrase, except in a list: "France, Spain and Italy".
        return dep == "conj" and "conj" in tree.slots(child)
    if dep == "conj":
        return tree.pos[child] not in VERBAL and tree.neighbour(start, -1) != "not"
    if dep != "prep" or lower == "of":
        return cuts is None or lower not in cuts
    noun = tree.object_of(child)
    if noun is None or tree.is_time(noun):
        return False
    if cuts is None:
        is_agent = lower in ("for", "to") and tree.tags[tree.heads[child]] == "NN"
        return lower in _HOLDER_PREPOSITIONS or (is_agent and can_hold(tree, noun))
    return lower not in cuts and lower not in _NOT_IN_TARGETS


def _clause_end(tree: Tree, verb: int) -> int:
    """A clause inside a noun phrase ends at the first comma."""
    end = min(_edge(tree, verb, -1), verb + _WIDEST)
    return next((word - 1 for word in range(verb + 1, end) if tree.lowers[word] in _BREAKS), end)


def _trim(tree: Tree, start: int, end: int, head: int) -> range:
    sentence = tree.sentence(head)
    start, end = max(start, sentence.start), min(end, sentence.stop - 1)
    if start == end == head:
        return range(head, head + 1)
    for _ in range(STEPS):
        if start < head and _is_debris(tree, start):
            start += 1
        elif end > head and _is_debris(tree, end):
            end -= 1
        else:
            break
    return _balance(tree, min(start, head), max(end, head), sentence)


def _balance(tree: Tree, start: int, end: int, sentence: range) -> range:
    """Takes back a mark whose partner is inside the phrase."""
    lowers = tree.lowers
    if 0 < end - start < _WIDEST and not MARKS.isdisjoint(lowers[start:end]):
        marks = [w for w in range(start, end) if lowers[w] in MARKS and tree.deps[w] != "case"]
        if len(marks) % 2 and end + 1 in sentence and lowers[end + 1] in MARKS:
            end += 1
        elif len(marks) % 2 and start - 1 in sentence and lowers[start - 1] in MARKS:
            start -= 1
    return range(start, end + 1)


def _is_debris(tree: Tree, word: int) -> bool:
    return tree.pos[word] in ("PUNCT", "CCONJ") or tree.lowers[word] in MARKS
