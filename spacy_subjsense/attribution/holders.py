"""The holder that a word's own grammar names, before any report around it is considered."""

from .lexicon import COMMENT, DEGREE, HOLDS, JUDGED, NAMES, PERSON, STIRS, TEXT, Frame, word_set
from .parse import NOMINAL, PREPOSITIONAL, VERBAL
from .people import can_hold, corefers, holder_kind, may_hold
from .tree import Tree

UNNAMED = -1
"""Someone else holds it, and the text does not say who: "the plan was criticised"."""
IMPLIED = -2
"""The speaker holds it if there is one, and otherwise someone unnamed: "there is anger"."""

PLACED_IN = word_set(
    "belief confidence delight disappointment disinterest faith hope interest joy pleasure pride "
    "satisfaction trust"
)
"""After these nouns "in" gives the target; after the others it gives a place or the holder."""

_URGING = frozenset(("should", "must", "ought", "deserve", "can", "need"))
_GIVEN_FEELINGS = word_set("hope confidence pleasure joy comfort satisfaction relief faith")
_PEOPLES = ("an", "ese", "ish", "ch", "i", "ern")
_CONTAINERS = word_set("act cry expression feeling lack level look sense show sigh word")
_PARTS = frozenset(("source", "cause", "matter", "one", "object", "subject"))
_MANNERS = ("with", "in", "at")
_PUBLICS = word_set("public popular international regional global domestic worldwide local")
# Whoever these are "to" receives them, and need not feel anything: "an insult to voters".
_ACTS = word_set(
    "appeal call challenge compliment credit insult message rebuke reply reproach response slur "
    "threat tribute warning"
)
_NEGATIONS = ("no", "without", "beyond")


class Holders:
    """A holder is the head word of its phrase. `None` means that the word only evaluates."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._known: dict[int, int | None] = {}

    def of(self, word: int) -> int | None:
        if word not in self._known:
            self._known[word] = self._find(word)
        return self._known[word]

    def _find(self, word: int) -> int | None:
        tree = self._tree
        frame = tree.frame(word)
        if frame is None:
            return None
        if frame.kind == JUDGED:
            return self._among(word, frame.prepositions)
        if tree.pos[word] in NOMINAL:
            return self._of_noun(word, frame)
        if tree.pos[word] == "ADV":
            return self._of_adverb(word, frame)
        if tree.is_adjective(word):
            return self._of_adjective(word, frame)
        return self._of_verb(word, frame)

    def _among(self, word: int, prepositions: tuple[str, ...]) -> int | None:
        """The first object of these prepositions that can hold an opinion."""
        found = self._tree.prepositions(word)
        for preposition in prepositions if found else ():
            if preposition in found and can_hold(self._tree, found[preposition]):
                return found[preposition]
        return None

    def _of_verb(self, verb: int, frame: Frame) -> int | None:
        tree = self._tree
        if frame.kind == STIRS:
            holder = tree.subject(verb) if tree.is_passive(verb) else self._stirred(verb)
            is_foretold = frame.figurative and tree.tags[verb] == "VB" and "aux" in tree.slots(verb)
            if holder is not None and (is_foretold or not may_hold(tree, holder)):
                return None
        elif tree.is_passive(verb):
            holder = self._agent(verb)
            if holder is None:
                return None if self._is_writers_passive(verb, frame) else UNNAMED
        else:
            holder = self._speaker(verb) if frame.is_speech else tree.subject(verb)
            if holder is None or not may_hold(tree, holder):
                holder = self._just_before(verb, holder)
            if holder is None:
                # Notes drop a third person ("Denies pain"), and reviews the first ("Loved it").
                return UNNAMED if tree.tags[verb] == "VBZ" else None
        if holder is None or tree.pos[holder] in VERBAL:
            return None
        if tree.lowers[holder] == "you" and "aux" in tree.slots(verb) and frame.kind == HOLDS:
            # "You will love it" is the speaker's praise.
            return holder if tree.lemmas[tree.slots(verb)["aux"]] in ("do", "be", "have") else None
        if tree.deps[verb] == "acl" and holder_kind(tree, holder) == TEXT:
            return self._author(holder)
        needs_proof = frame.figurative or tree.lowers[holder] in ("this", "that", "what")
        if needs_proof:
            return holder if can_hold(tree, holder) else None
        # A subject that was passed down from another verb is more often the wrong one.
        return holder if "subject" in tree.slots(verb) or may_hold(tree, holder) else None

    def _just_before(self, verb: int, subject: int | None) -> int | None:
        """The parser may lose the subject of a verb to a phrase before it."""
        tree, word = self._tree, verb - 1
        if tree.tags[verb] not in ("VBD", "VBP", "VBZ") or word not in tree.sentence(verb):
            return subject
        is_loose = tree.deps[word] in ("conj", "appos", "dobj") and can_hold(tree, word)
        return word if is_loose or (subject is None and can_hold(tree, word)) else subject

    def _author(self, text: int) -> int:
        """In "the union issued a statement condemning it" the statement speaks for the union."""
        tree = self._tree
        author = tree.slots(text).get("poss")
        if author is None and tree.deps[text] == "dobj":
            is_issued = tree.lemmas[tree.heads[text]] in tree.lexicon.support[HOLDS]
            author = tree.subject(tree.heads[text]) if is_issued else None
        return author if author is not None and can_hold(tree, author) else text

    def _stirred(self, verb: int) -> int | None:
        tree = self._tree
        holder, slots = tree.direct_object(verb), tree.slots(verb)
        if holder is None and tree.deps[verb] == "csubj" and tree.neighbour(verb, -1) == "what":
            holder = tree.slots(tree.heads[verb]).get("nsubj")
        if holder is None and slots.get("ccomp", verb) > verb and tree.deps[verb + 1] != "mark":
            # The parser often takes the object for the subject of a clause that follows.
            return tree.slots(slots["ccomp"]).get("subject")
        return slots.get("dative") if holder is None else holder

    def _speaker(self, verb: int) -> int | None:
        """In "..., said the minister" the parser may take the speaker for the object."""
        tree = self._tree
        slots = tree.slots(verb)
        if "subject" not in slots and slots.get("ccomp", verb) < verb and "dobj" in slots:
            return slots["dobj"]
        return tree.subject(verb)

    def _agent(self, verb: int) -> int | None:
        tree = self._tree
        slots = tree.slots(verb)
        label = tree.after(verb, ("as", "for"))
        for word in (verb, slots.get("conj"), slots.get("oprd"), label):
            if word is not None and (agent := tree.after(word, ("by",))) is not None:
                return agent
        return None

    def _is_writers_passive(self, verb: int, frame: Frame) -> bool:
        """As in "it should be condemned" and "it is highly recommended"."""
        tree = self._tree
        if tree.lemmas[verb] == "recommend" or (tree.deps[verb] == "amod" and frame.figurative):
            return True
        helpers = [child for child in tree.children[verb][:6] if tree.deps[child] == "aux"]
        if tree.deps[verb] == "xcomp":
            helpers.append(tree.heads[verb])
        return any(tree.lemmas[helper] in _URGING for helper in helpers)

    def _of_adjective(self, word: int, frame: Frame) -> int | None:
        tree = self._tree
        subject = tree.subject(word) if frame.kind == HOLDS else None
        if subject is None:
            return None
        slots = tree.slots(word)
        has_target = tree.after(word, frame.prepositions) is not None
        if can_hold(tree, subject) and (tree.deps[word] != "amod" or not tree.frame(subject)):
            is_felt = has_target or not frame.figurative or "ccomp" in slots or "xcomp" in slots
            is_felt = is_felt or tree.lemmas[tree.heads[word]] == "drive"
            if tree.deps[word] == "amod" and holder_kind(tree, subject) == TEXT:
                return None
            return subject if is_felt else None
        if tree.deps[word] == "amod":
            # "An angry reply from the minister": the feeling is that of whoever replied.
            noun = tree.frame(subject) if tree.pos[subject] in NOMINAL else None
            return self._of_noun(subject, noun) if noun else None
        is_noun = tree.pos[subject] == "NOUN"
        return subject if is_noun and has_target and not frame.figurative else None

    def _of_adverb(self, word: int, frame: Frame) -> int | None:
        tree = self._tree
        if frame.kind in (COMMENT, DEGREE) or frame.figurative:
            return None
        verb = tree.heads[word]
        subject = tree.subject(verb) if tree.pos[verb] == "VERB" else None
        return subject if subject is not None and can_hold(tree, subject) else None

    def _of_noun(self, noun: int, frame: Frame) -> int | None:
        tree = self._tree
        first = tree.heads[noun] if tree.deps[noun] == "conj" else noun
        if frame.kind == NAMES:
            return tree.subject(noun) if is_predicate(tree, first) else noun
        holder = self._within_phrase(noun, frame)
        if holder is None and first != noun and "det" not in tree.slots(noun):
            holder = tree.slots(first).get("poss")
        if holder is None and tree.deps[first] == "pobj":
            holder = self._through_noun(tree.heads[first])
        if holder is not None:
            return holder
        if is_predicate(tree, first):
            return None if tree.lemmas[noun] in _ACTS else self._among(noun, ("to", "for"))
        if (verb := support_verb(tree, noun)) is not None:
            holder = self._through(verb, noun)
        if holder is not None or frame.figurative or tree.deps[first] in ("ROOT", "compound"):
            return holder
        return None if tree.neighbour(noun, -1) in _NEGATIONS else IMPLIED

    def _within_phrase(self, noun: int, frame: Frame) -> int | None:
        tree = self._tree
        slots = tree.slots(noun)
        if "poss" in slots:
            owner = slots["poss"]
            if tree.lowers[owner] == "whose":
                return tree.heads[tree.heads[noun]]
            verb = support_verb(tree, noun) if tree.pos[owner] == "PRON" else None
            if verb is not None and tree.lemmas[verb] in tree.lexicon.support[HOLDS]:
                subject = tree.subject(verb)
                if subject is not None and corefers(tree, subject, owner):
                    return subject
            if can_hold(tree, owner) or (not frame.figurative and not tree.is_time(owner)):
                return owner
        if (holder := self._among(noun, ("by", "from", "among", "amongst", "between"))) is not None:
            return holder
        others = tuple(each for each in frame.prepositions[:5] if each not in ("of", "for"))
        if "of" not in frame.prepositions or tree.after(noun, others) is not None:
            holder = self._among(noun, ("of",))
        if holder is None and "compound" in slots and can_hold(tree, slots["compound"]):
            return slots["compound"]
        if holder is None and "amod" in slots and self._names_people(slots["amod"]):
            return slots["amod"]
        return holder

    def _through_noun(self, preposition: int) -> int | None:
        """As in "voters with doubts", "her sense of outrage" and "she was full of praise"."""
        tree = self._tree
        lower, noun = tree.lowers[preposition], tree.heads[preposition]
        if lower == "of" and tree.lemmas[noun] in _CONTAINERS:
            return tree.slots(noun).get("poss")
        if lower == "of" and tree.lowers[noun] == "full":
            subject = tree.subject(noun)
            return subject if subject is not None and can_hold(tree, subject) else None
        is_person = tree.pos[noun] == "NOUN" and holder_kind(tree, noun) == PERSON
        return noun if lower == "with" and is_person else None

    def _names_people(self, adjective: int) -> bool:
        """As in "Russian criticism" and "public anger"."""
        tree = self._tree
        lower = tree.lowers[adjective]
        is_name = lower.endswith(_PEOPLES) and tree.batch.word(adjective).istitle()
        return lower in _PUBLICS or (is_name and lower not in ("much", "such"))

    def _through(self, verb: int, noun: int) -> int | None:
        """The holder that a support verb brings: "China voiced concern", "drew fire from China"."""
        tree = self._tree
        lemma, support, slots = tree.lemmas[verb], tree.lexicon.support, tree.slots(verb)
        if "dative" in slots and tree.lemmas[noun] in _GIVEN_FEELINGS:
            given = slots["dative"]
            return tree.object_of(given) if tree.pos[given] == "ADP" else given
        is_manner = tree.deps[noun] == "pobj" and tree.lowers[tree.heads[noun]] in _MANNERS
        is_passive = tree.is_passive(verb)
        if lemma in support[HOLDS] or (is_manner and not (is_passive and lemma in support[STIRS])):
            holder = self._agent(verb) if is_passive and not is_manner else tree.subject(verb)
            if holder is not None and (can_hold(tree, holder) or self._is_expressed(verb, holder)):
                return holder
        if lemma in support[STIRS]:
            holder = self._among(verb, ("from", "among", "amongst", "by", "in"))
            is_placed = holder is None and tree.lemmas[noun] not in PLACED_IN
            return self._among(noun, ("in",)) if is_placed else holder
        return None

    def _is_expressed(self, verb: int, subject: int) -> bool:
        """Whatever expresses or voices an opinion can hold one, even if no list has it."""
        tree = self._tree
        return tree.lemmas[verb] in ("express", "voice") and tree.pos[subject] in NOMINAL


def is_predicate(tree: Tree, noun: int) -> bool:
    """Whether a noun describes the subject: "was a relief", "is a source of relief"."""
    dep, head = tree.deps[noun], tree.heads[noun]
    if dep == "attr":
        return "expl" not in tree.slots(head)
    if dep == "ccomp":
        return "subject" in tree.slots(noun)
    if dep == "pobj" and tree.lemmas[tree.heads[head]] in _PARTS:
        return tree.deps[tree.heads[head]] == "attr"
    if dep == "pobj" and tree.lowers[head] == "among":
        return tree.lemmas[tree.heads[head]] == "be"
    return dep in ("oprd", "acomp") or (dep == "pobj" and tree.lowers[head] == "as")


def support_verb(tree: Tree, noun: int) -> int | None:
    """The verb that has a noun for its object, also in "a wave of anger" and "under fire"."""
    for _ in range(4):
        dep, head = tree.deps[noun], tree.heads[noun]
        if dep in ("dobj", "nsubjpass"):
            return head
        if dep == "pobj" and tree.deps[head] in PREPOSITIONAL:
            preposition, head = tree.lowers[head], tree.heads[head]
            if tree.deps[head] in ("advmod", "prt"):
                head = tree.heads[head]
            if tree.pos[head] in VERBAL:
                return (
                    head if preposition in (*_MANNERS, "under", "off", "up", "of", "for") else None
                )
            if preposition not in ("of", "but"):
                return None
        elif dep not in ("conj", "appos"):
            return None
        noun = head
    return None
