"""What an opinion is about."""

from .holders import PLACED_IN, is_predicate, support_verb
from .lexicon import CAUSES, COMMENT, HOLDS, JUDGED, NAMES, PERSON, SAYS, STIRS, TELLS, Frame
from .parse import NOMINAL, PREPOSITIONAL, VERBAL
from .people import can_hold, holder_kind
from .tree import Tree

_ABOUT = ("about", "over", "regarding")
_EMPTY_SUBJECTS = frozenset(("it", "this", "that", "there", "what", "he", "she", "they", "these"))


def find_target(tree: Tree, word: int, holder: int | None) -> int | None:
    """The target's head word. `holder` is the word's own, if it has one."""
    frame = tree.frame(word)
    if frame is None or holder is None or frame.kind == JUDGED:
        target = _judged(tree, word, frame)
    elif tree.pos[word] in NOMINAL:
        target = _of_noun(tree, word, frame, holder)
    elif tree.pos[word] == "ADV":
        target = _complement(tree, tree.heads[word], tree.frame(tree.heads[word]) or frame)
        target = tree.after(word, frame.prepositions) if target is None else target
    elif tree.is_adjective(word):
        target = _of_feeling(tree, word, frame)
    else:
        target = _of_verb(tree, word, frame)
    return None if target in (holder, word) else target


def _of_verb(tree: Tree, verb: int, frame: Frame) -> int | None:
    if frame.kind == STIRS:
        return _of_feeling(tree, verb, frame) if tree.is_passive(verb) else _topic(tree, verb)
    if tree.is_passive(verb):
        told = _complement(tree, verb, frame) if frame.kind == TELLS else None
        return _topic(tree, verb) if told is None else told
    return _complement(tree, verb, frame)


def _complement(tree: Tree, verb: int, frame: Frame) -> int | None:
    """An active verb's object, prepositional object or clause."""
    direct = tree.direct_object(verb)
    if tree.lemmas[verb] == "blame" and direct is not None:
        culprit = tree.prepositions(verb).get("on", tree.prepositions(direct).get("on"))
        return direct if culprit is None else culprit
    if direct is not None and frame.kind not in (SAYS, TELLS):
        return direct
    particle = tree.neighbour(verb, 1)
    is_expression = f"{tree.lemmas[verb]}_{particle}" in tree.lexicon.verbs
    prepositions = (particle, "with", "to", "on", "at", "for") if is_expression else ()
    target = tree.after(verb, frame.prepositions + prepositions)
    if target is None:
        target = _clause(tree, verb)
    if target is None and direct is None and particle in ("of", "on", "against", "at", "to", "in"):
        target = None if frame.is_speech else tree.after(verb, (particle,))
    if target is not None and tree.pos[target] not in VERBAL and tree.deps[target] == "ccomp":
        return tree.slots(target).get("subject", target)
    return direct if target is None else target


def _clause(tree: Tree, word: int) -> int | None:
    slots = tree.slots(word)
    for dep in ("ccomp", "xcomp"):
        if slots.get(dep, word) > word:
            return slots[dep]
    if tree.neighbour(word, 1) in ("that", "to", "whether", "if"):
        clause = tree.heads[word + 1]
        if tree.deps[word + 1] in ("mark", "aux") and clause > word:
            return clause
    return slots.get("ccomp") if tree.pos[word] == "VERB" and tree.is_tag(word) else None


def _of_feeling(tree: Tree, word: int, frame: Frame) -> int | None:
    """For "angry about it", "angry and upset about it" and "it left them angry"."""
    slots, head = tree.slots(word), tree.heads[word]
    if tree.pos[word] == "ADP":
        return tree.object_of(word)
    for each in (word, slots.get("conj")):
        if each is not None and (each == word or each - word <= 3):
            target = tree.after(each, frame.prepositions)
            if target is None:
                target = _clause(tree, each)
            if target is not None:
                return target
    if tree.deps[word] == "acomp":
        return tree.after(head, _ABOUT)
    if tree.lemmas[head] in tree.lexicon.support[CAUSES] and head < word:
        return _topic(tree, head)
    return None


def _of_noun(tree: Tree, noun: int, frame: Frame, holder: int) -> int | None:
    if frame.kind != NAMES and is_predicate(tree, noun):
        return _topic(tree, noun)
    verb = support_verb(tree, noun)
    partner = tree.slots(noun).get("conj")
    for word in (noun, partner, verb):
        found = tree.prepositions(word) if word is not None else {}
        for preposition in (*frame.prepositions, "of") if found else ():
            target = found.get(preposition, holder)
            is_place = preposition == "in" and tree.lemmas[noun] not in PLACED_IN
            if target != holder and target != noun and not is_place:
                return tree.antecedent(target)
    if (clause := _clause(tree, noun)) is not None:
        return clause
    head = tree.heads[noun]
    if tree.deps[noun] == "nsubj" and tree.lemmas[head] == "be":
        slots = tree.slots(head)
        return slots.get("attr", slots.get("ccomp", slots.get("xcomp", tree.after(head, _ABOUT))))
    if verb is not None and tree.lemmas[verb] in tree.lexicon.support[STIRS]:
        return _topic(tree, verb)
    if tree.deps[noun] == "pobj" and tree.lowers[head] == "to" and "poss" in tree.slots(noun):
        return tree.heads[head]
    return None if verb is None else tree.slots(verb).get("dative")


def _judged(tree: Tree, word: int, frame: Frame | None) -> int | None:
    """The thing that a word evaluates."""
    pos, dep, head = tree.pos[word], tree.deps[word], tree.heads[word]
    if dep == "conj" and tree.deps[head] == "amod":
        dep, head = "amod", tree.heads[head]
    if dep in ("amod", "compound", "nmod") and tree.pos[head] in NOMINAL:
        if tree.lowers[head] in ("nothing", "something", "anything"):
            return tree.after(word, _ABOUT)
        if tree.deps[head] == "dobj" and tree.lemmas[tree.heads[head]] == "do":
            # Whoever does a fine job is the one praised.
            doer = tree.subject(tree.heads[head])
            return head if doer is None else doer
        subject = _topic(tree, head) if is_predicate(tree, head) else None
        return head if subject is None or tree.lowers[subject] in _EMPTY_SUBJECTS else subject
    if pos in NOMINAL:
        return _judged_by_noun(tree, word, frame)
    if pos == "ADV" and dep == "advmod":
        if (frame and frame.kind == COMMENT) and tree.neighbour(word, 1) == ",":
            return None
        word, frame = head, tree.frame(head)
    if tree.pos[word] == "VERB" and not tree.is_adjective(word):
        subject = tree.subject(word)
        is_impersonal = subject is not None and not can_hold(tree, subject)
        if frame and frame.kind in (HOLDS, SAYS) and not (is_impersonal or tree.is_passive(word)):
            target = _complement(tree, word, frame)
        elif is_impersonal or (frame and frame.kind == STIRS):
            # A thing that does harm or good is judged for it: "the tax cripples small firms".
            target = None
        else:
            # Of a person, it is the work ("botched the rollout") but not the victim ("failed us").
            target = tree.direct_object(word)
            if target is not None and subject is not None and holder_kind(tree, target) == PERSON:
                target = None
        if target is not None:
            return target
    topic = _topic(tree, word)
    if topic is None and frame and frame.kind in (HOLDS, STIRS):
        return tree.after(word, frame.prepositions)
    return topic


def _judged_by_noun(tree: Tree, noun: int, frame: Frame | None) -> int | None:
    """For "it is a mess", "a piece of junk", "accused him of greed" and "the plan's folly"."""
    dep, head = tree.deps[noun], tree.heads[noun]
    whole = noun
    if dep == "conj" and "subject" not in tree.slots(noun):
        whole = head
    elif dep == "pobj" and tree.deps[head] in PREPOSITIONAL and tree.lowers[head] in ("of", "for"):
        whole = tree.heads[head]
        verb = tree.heads[whole] if tree.deps[whole] == "dobj" else whole
        blaming = tree.frame(verb) if tree.pos[verb] == "VERB" else None
        if blaming and blaming.kind == HOLDS and tree.lemmas[verb] in _BLAMING:
            return tree.subject(noun)
    if is_predicate(tree, whole):
        return _topic(tree, whole)
    if dep == "appos":
        return head
    slots = tree.slots(head)
    if dep == "dobj" and slots.get("dative", noun) < noun:
        return slots["dative"]
    target = tree.after(noun, frame.prepositions if frame else ("of", "with"))
    if target is None and dep == "dobj" and tree.lemmas[head] in ("make", "do", "lack", "show"):
        return tree.subject(head)
    return tree.slots(noun).get("poss") if target is None else target


_BLAMING = frozenset(("accuse", "suspect", "blame", "praise", "criticize", "criticise", "condemn"))


def _topic(tree: Tree, word: int) -> int | None:
    """The subject, or the clause that "it" stands in for, or what "what" turns out to be."""
    subject = tree.subject(word)
    if subject is None:
        return None
    lower, verb = tree.lowers[subject], tree.heads[subject]
    if lower == "what" and tree.deps[verb] == "csubj":
        slots = tree.slots(tree.heads[verb])
        return slots.get("attr", slots.get("ccomp"))
    if lower == "it":
        for each in (word, verb):
            slots = tree.slots(each)
            clause = slots.get("ccomp", slots.get("xcomp", word))
            # In "it is easy to use" the infinitive has nothing after it, and "it" is a real thing.
            if clause > word and tree.pos[clause] in VERBAL and _has_more(tree, clause):
                return clause
    return subject


def _has_more(tree: Tree, verb: int) -> bool:
    return not tree.slots(verb).keys().isdisjoint(("subject", "dobj", "prep", "ccomp", "acomp"))
