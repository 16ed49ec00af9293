"""Questions about the dependency parse, asked so that the parser's usual slips do not matter."""

from ..batch import Batch
from .lexicon import DEGREE, HOLDS, PERSON, SAYS, STIRS, Frame
from .repairs import NOMINAL, VERBAL, Parse

STEPS = 12
"""No walk over the tree is longer, which keeps a run-on sentence linear."""

PREPOSITIONAL = frozenset(("prep", "agent", "dative"))
SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass"))
RELATIVES = frozenset(("who", "whom", "which", "that"))
_PERSONS = {
    form: forms[0]
    for forms in (
        ("i", "me", "my", "mine", "myself"),
        ("we", "us", "our", "ours", "ourselves", "'s"),
        ("you", "your"),
        ("he", "him", "his", "himself"),
        ("she", "her", "herself"),
        ("they", "them", "their", "themselves"),
        ("it", "its"),
    )
    for form in forms
}
_SMALL_CLAUSE = frozenset(("leave", "make", "get", "keep", "have"))
_FELT = Frame(HOLDS, ("about",))
_INTRANSITIVE = Frame(HOLDS, ("about", "over", "in", "at", "for"))
_OBJECTS = ("pobj", "pcomp", "amod", "acomp", "oprd", "advmod")
_SHARING_A_SUBJECT = frozenset(
    "conj advcl xcomp acomp attr oprd ccomp dep advmod aux auxpass".split()
)
# These rarely modify a noun for a person, so after one they belong to the word before it.
_FAR_REACHING = frozenset("about over against toward towards regarding by among from".split())
_PARTICLES = frozenset(("out", "up", "off", "back", "down", "forward"))
_TIMES = frozenset(
    "monday tuesday wednesday thursday friday saturday sunday january february march april may "
    "june july august september october november december today yesterday tomorrow day week month "
    "year hour minute decade time moment night morning afternoon evening weekend least".split()
)


class Tree(Parse):
    """One batch's parse. What is worked out about a word is kept for the other findings."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch)
        self._slots: dict[int, dict[str, int]] = {}
        self._prepositions: dict[int, dict[str, int]] = {}
        self._frames: dict[int, Frame | None] = {}

    def neighbour(self, word: int, offset: int) -> str:
        """The word so far away in lower case, or nothing beyond the sentence."""
        return self.lowers[word + offset] if word + offset in self.sentence(word) else ""

    def slots(self, word: int) -> dict[str, int]:
        """The last dependent in each relation; every kind of subject is under "subject" too."""
        slots = self._slots.get(word)
        if slots is None:
            slots = self._slots[word] = {}
            for child in self.children[word]:
                dep = self.deps[child]
                slots[dep] = child
                if dep in SUBJECTS:
                    slots["subject"] = child
        return slots

    def frame(self, word: int) -> Frame | None:
        if word not in self._frames:
            self._frames[word] = self._look_up(word)
        return self._frames[word]

    def _look_up(self, word: int) -> Frame | None:
        lexicon, pos = self.lexicon, self.pos[word]
        lemma, lower = self.lemmas[word], self.lowers[word]
        if pos == "VERB":
            if lower in lexicon.adjectives and self.is_adjective(word):
                return lexicon.adjectives[lower]
            expression = self._expression(word) if lemma in lexicon.expression_verbs else None
            verbs = lexicon.verbs
            frame = expression or verbs.get(lemma) or verbs.get(lexicon.verb_lemmas.get(lower, ""))
            return _INTRANSITIVE if frame and self._is_intransitive(word, frame) else frame
        if pos == "ADV":
            return lexicon.adverb(lower)
        if pos in ("NOUN", "PROPN"):
            return lexicon.nouns.get(lemma) or lexicon.nouns.get(lower.removesuffix("s"))
        frame = lexicon.adjectives.get(lower) or lexicon.adjectives.get(lemma)
        if pos == "ADJ" and self.deps[word] != "amod":
            if self.lemmas[self.heads[word]] == "feel" and "subject" not in self.slots(word):
                return Frame(HOLDS, frame.prepositions) if frame and frame.kind == HOLDS else _FELT
            if (frame is None or frame.kind == DEGREE) and self.neighbour(word, 1) == "about":
                return _FELT
        return frame

    def _is_intransitive(self, verb: int, frame: Frame) -> bool:
        """Whether a verb whose object usually feels has a subject that does: "she worries"."""
        if frame.kind != STIRS or frame.figurative or "dobj" in self.slots(verb):
            return False
        if self.neighbour(verb, 1) not in (*_INTRANSITIVE.prepositions, "that"):
            return False
        subject = self.subject(verb)
        return subject is not None and self.can_hold(subject) and not self.is_passive(verb)

    def _expression(self, verb: int) -> Frame | None:
        verbs, lemma = self.lexicon.verbs, self.lemmas[verb]
        first, second = self.neighbour(verb, 1), self.neighbour(verb, 2)
        particle = self.lowers[self.slots(verb).get("prt", verb)]
        return (
            verbs.get(f"{lemma}_{first}_{second}")
            or verbs.get(f"{lemma}_{first}")
            or verbs.get(f"{lemma}_{particle}")
        )

    def is_adjective(self, word: int) -> bool:
        """Adjectives, and the participles that act as one: "is determined", "an annoying hum"."""
        if self.pos[word] != "VERB":
            return self.pos[word] not in NOMINAL and self.pos[word] not in ("ADV", "AUX")
        lower = self.lowers[word]
        if lower not in self.lexicon.adjectives or "dobj" in self.slots(word):
            return False
        if lower.endswith("ing"):
            return True
        verb = self.lexicon.verbs.get(self.lemmas[word])
        if verb and verb.kind in (HOLDS, SAYS) and "by" in self.prepositions(word):
            return False
        return self.is_passive(word) or self.deps[word] in ("acomp", "oprd")

    def is_passive(self, verb: int) -> bool:
        slots = self.slots(verb)
        if "auxpass" in slots or "agent" in slots:
            return True
        if self.tags[verb] not in ("VBN", "VBD") or "dobj" in slots:
            return False
        if "aux" in slots:
            return self.lemmas[slots["aux"]] == "be"
        if self.deps[verb] == "conj" and "subject" not in slots:
            head = self.heads[verb]
            is_helped = self.lemmas[head] == "be" or "auxpass" in self.slots(head)
            return self.pos[head] == "ADJ" or (is_helped and self.tags[verb] == "VBN")
        if "subject" in slots:
            return self.deps[verb] == "ccomp" and self.lemmas[self.heads[verb]] in _SMALL_CLAUSE
        return self.tags[verb] == "VBN" and self.deps[verb] != "ROOT"

    def prepositions(self, word: int) -> dict[str, int]:
        """The object of each preposition that hangs from a word or follows it. Dates are none."""
        found = self._prepositions.get(word)
        if found is not None:
            return found
        found = self._prepositions[word] = {}
        stop, place = self.sentence(word).stop, word + 1
        if place < stop and self.lowers[place] in _PARTICLES:
            place += 1
        for hop in range(3):
            if place >= stop or self.deps[place] not in PREPOSITIONAL:
                break
            noun = self.object_of(place)
            if noun is None or noun < place:
                break
            if hop == 0 or self.lowers[place] in _FAR_REACHING:
                self._note(found, place, noun)
            place = noun + 1
        for child in self.children[word]:
            if self.deps[child] in PREPOSITIONAL and (noun := self.object_of(child)) is not None:
                self._note(found, child, noun)
        return found

    def _note(self, found: dict[str, int], preposition: int, noun: int) -> None:
        if not self.is_time(noun) or self.lowers[preposition] in ("about", "with", "of", "against"):
            found.setdefault(self.lowers[preposition], noun)

    def after(self, word: int, prepositions: tuple[str, ...]) -> int | None:
        """The object of the first of these prepositions that a word has."""
        if found := self.prepositions(word):
            for preposition in prepositions:
                if preposition in found:
                    return self.antecedent(found[preposition])
        return None

    def object_of(self, preposition: int) -> int | None:
        for child in self.children[preposition][:STEPS]:
            if self.deps[child] in _OBJECTS and (child > preposition or self.deps[child] == "pobj"):
                return child
        return None

    def is_time(self, noun: int) -> bool:
        is_time = self.lemmas[noun] in _TIMES or self.lowers[noun].isdigit()
        return is_time and not (self.deps[noun - 1] == "compound" and self.heads[noun - 1] == noun)

    def subject(self, word: int) -> int | None:
        """Whom or what a word is said of, through control, coordination and relative clauses."""
        for _ in range(STEPS):
            slots = self.slots(word)
            if "subject" in slots:
                return self.antecedent(slots["subject"])
            dep, head = self.deps[word], self.heads[word]
            if head == word:
                return None
            if self.tags[word] == "VBG" and self.neighbour(word, -1) == ",":
                word = self._main_verb(word)
                continue
            if self.deps[head] in PREPOSITIONAL and dep in _OBJECTS:
                preposition, head = self.lowers[head], self.heads[head]
                if preposition in ("as", "of", "for", "into"):
                    if self.deps[head] == "dobj" and self.frame(self.heads[head]):
                        return head
                    if "dobj" in self.slots(head):
                        return self.slots(head)["dobj"]
                if self.deps[head] == "dobj":
                    head = self.heads[head]
            elif dep in ("relcl", "acl") and self.neighbour(word, -1) == "to":
                if "poss" in self.slots(head) or self.deps[head] != "dobj":
                    return self.slots(head).get("poss", head if self.can_hold(head) else None)
                head = self.heads[head]
            elif dep in ("relcl", "acl", "amod", "appos") and self.pos[head] in NOMINAL:
                return head
            elif dep in ("xcomp", "oprd", "ccomp", "acomp"):
                controller = self.slots(head).get("dobj", word)
                if controller < word and self.lemmas[head] != "promise":
                    return self.antecedent(controller)
            elif dep not in _SHARING_A_SUBJECT and dep not in ("amod", "acl", "prep"):
                return None
            word = head
        return None

    def _main_verb(self, participle: int) -> int:
        """The verb whose subject goes on in "..., adding that", wherever the parser hung it."""
        word = self.heads[participle]
        if self.deps[word] == "nsubj":
            return self.heads[word]
        is_speech = (verb := self.lexicon.verbs.get(self.lemmas[participle])) and verb.is_speech
        for _ in range(STEPS):
            is_inner = self.deps[word] in ("ccomp", "relcl", "acl") and self.heads[word] < word
            if self.pos[word] in VERBAL and not (is_speech and is_inner):
                break
            word = self.heads[word]
        return word

    def direct_object(self, verb: int) -> int | None:
        """Also one shared with the next verb, or left out of a relative clause."""
        slots = self.slots(verb)
        if "dobj" in slots:
            return self.antecedent(slots["dobj"])
        if slots.get("npadvmod", verb) > verb and not self.is_time(slots["npadvmod"]):
            return slots["npadvmod"]
        if slots.get("conj", verb) - verb in (2, 3):
            return self.slots(slots["conj"]).get("dobj")
        if self.deps[verb] == "relcl" and "subject" in slots:
            is_gap = self.lowers[slots["subject"]] not in RELATIVES
            return self.heads[verb] if is_gap and "ccomp" not in slots else None
        return None

    def antecedent(self, word: int) -> int:
        """The noun that a relative pronoun stands for; any other word stands for itself."""
        if self.lowers[word] in RELATIVES:
            clause = self.heads[word]
            for _ in range(3):
                if self.deps[clause] == "relcl":
                    return self.heads[clause]
                clause = self.heads[clause]
            if self.tags[word] in ("WP", "WDT"):
                before = word - 1 - (self.neighbour(word, -1) == ",")
                if before in self.sentence(word) and self.pos[before] in NOMINAL:
                    return before
        return word

    def holder_kind(self, noun: int) -> str | None:
        """A person, a group or a text, where a pronoun or a common noun shows which."""
        if self.pos[noun] == "PRON" and _PERSONS.get(self.lowers[noun], "it") != "it":
            return PERSON
        kind = self.lexicon.holder_kind
        return kind(self.lemmas[noun]) or kind(self.lowers[noun].removesuffix("s"))

    def can_hold(self, noun: int) -> bool:
        if self.pos[noun] == "PROPN":
            return not self.is_time(noun)
        if self.pos[noun] == "ADJ" and self.deps[noun] in SUBJECTS:
            return True
        return self.holder_kind(noun) is not None or self._is_speaking_it(noun)

    def _is_speaking_it(self, word: int) -> bool:
        """As in "the bank said it was pleased"."""
        clause = self.heads[word]
        if self.lowers[word] != "it" or self.deps[clause] != "ccomp":
            return False
        speaker = self.slots(self.heads[clause]).get("subject", word)
        kind = self.holder_kind(speaker)
        return speaker < word and kind != PERSON and (bool(kind) or self.pos[speaker] == "PROPN")

    def corefers(self, noun: int, pronoun: int) -> bool:
        """Whether a pronoun agrees with an earlier noun or pronoun."""
        person = _PERSONS.get(self.lowers[pronoun])
        if person is None or self.pos[pronoun] != "PRON" or pronoun < noun:
            return False
        if self.pos[noun] == "PRON":
            return person == _PERSONS.get(self.lowers[noun])
        is_plural = self.tags[noun] in ("NNS", "NNPS") or "conj" in self.slots(noun)
        kind = self.holder_kind(noun)
        if person == "they":
            return is_plural or kind not in (PERSON, None)
        if person == "it":
            return not is_plural and kind != PERSON
        if person not in ("he", "she") or is_plural or kind not in (PERSON, None):
            return False
        titles = [child for child in self.children[noun][:4] if self.deps[child] == "compound"]
        genders = (self.lexicon.genders.get(self.lowers[word], person) for word in (noun, *titles))
        return all(gender == person for gender in genders)

    def is_first_person(self, word: int) -> bool:
        return self.pos[word] == "PRON" and _PERSONS.get(self.lowers[word]) in ("i", "we")
