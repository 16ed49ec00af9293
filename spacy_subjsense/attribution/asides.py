"""Sources that are named beside a clause, not above it: "according to the auditors"."""

from spacy.attrs import DEP, LEMMA, ORTH

from .holders import Holders
from .lexicon import NAMES
from .parse import STEPS, VERBAL
from .people import can_hold, is_first_person
from .tree import Tree

_STANDPOINTS = ("view", "opinion", "eye", "word", "estimation", "perspective", "mind")
_LONGEST_CREDIT = 8
_SOME = ("many", "some", "most", "others")


def find_asides(tree: Tree, holders: Holders) -> dict[int, int]:
    """The clauses whose source is named beside them, not above them, each with that source."""
    cues = tree.words_with(LEMMA, "accord", "according", "per", "as", *_STANDPOINTS)
    cues += tree.words_with(ORTH, ":")
    cues += tree.words_with(DEP, "parataxis")
    cues += [
        words.start for words in tree.batch.sentences if tree.lowers[words.start] in ("to", "for")
    ]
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
        # "Per person" is a rate.
        is_named = lower == "according" or tree.pos[head] in VERBAL
        return source if is_named and can_hold(tree, source) else None
    if lower == ":":
        return _credit(tree, cue)
    if lower in ("to", "for"):
        return _standpoint(tree, cue)
    if tree.lemmas[cue] in _STANDPOINTS:
        if tree.deps[cue] != "pobj" or tree.lowers[head] not in ("in", "from", "to"):
            return None
        owner = tree.slots(cue).get("poss", tree.after(cue, ("of",)))
        is_adverbial = tree.pos[tree.heads[head]] in VERBAL and (
            tree.neighbour(head, -1) in ("", ",") or lower in ("view", "opinion")
        )
        return owner if owner is not None and is_adverbial and can_hold(tree, owner) else None
    if tree.deps[cue] not in ("mark", "parataxis"):
        return None
    verb = head if tree.deps[cue] == "mark" else cue
    frame = tree.frame(verb) if tree.pos[verb] == "VERB" else None
    return holders.of(verb) if frame and frame.is_speech and tree.is_tag(verb) else None


def _standpoint(tree: Tree, preposition: int) -> int | None:
    """For "To her, ..." and "For many voters, ...". "For children, ..." says whom a thing suits."""
    noun = tree.object_of(preposition)
    if noun is None or not can_hold(tree, noun) or tree.lemmas[tree.heads[preposition]] != "be":
        return None
    frame = tree.frame(noun)
    is_opinionated = tree.lowers[preposition + 1] in _SOME or (frame and frame.kind == NAMES)
    is_specific = tree.lowers[preposition] == "to" and tree.lowers[preposition + 1] != "a"
    return noun if is_specific or is_opinionated else None


def _credit(tree: Tree, colon: int) -> int | None:
    """The name that ends a headline: "Valuations remain daunting: Nitin Raheja"."""
    sentence = tree.sentence(colon)
    if not 1 < sentence.stop - colon <= _LONGEST_CREDIT or colon - sentence.start > 3 * STEPS:
        return None
    claim, credit = range(sentence.start, colon), range(colon + 1, sentence.stop)
    if any(is_first_person(tree, word) for word in claim) or VERBAL.isdisjoint(
        tree.pos[claim.start : colon - 1]
    ):
        return None
    if not all(tree.lowers[word] == "," or can_hold(tree, word) for word in credit):
        return None
    return next((word for word in credit if tree.heads[word] not in credit), None)
