"""Questions about the dependency parse, asked so that the parser's usual slips do not matter."""

from ..batch import Batch
from .lexicon import HOLDS, PERSON, SAYS, Frame, bundled_lexicon

STEPS = 12
"""No walk over the tree is longer, which keeps a run-on sentence linear."""

NOMINAL = frozenset(("NOUN", "PROPN", "PRON", "NUM"))
VERBAL = frozenset(("VERB", "AUX"))
PREPOSITIONAL = frozenset(("prep", "agent", "dative"))
SUBJECTS = frozenset(("nsubj", "nsubjpass", "csubj", "csubjpass"))
RELATIVES = frozenset(("who", "whom", "which", "that"))
PERSONAL = frozenset(
    "i me my we us our you your he him his she her they them their who whom whoever everyone "
    "everybody anyone anybody someone somebody nobody those myself ourselves himself herself "
    "themselves".split()
)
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


class Tree:
    """One batch's parse. What is worked out about a word is kept for the other findings."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.heads, self.deps, self.children = batch.heads, batch.deps, batch.children
        self.lowers, self.lemmas = batch.lowers, batch.lemmas
        self.pos, self.tags = batch.pos, batch.tags
        self.lexicon = bundled_lexicon()
        self._sentence_of = batch.sentence_of.item
        self._slots: dict[int, dict[str, int]] = {}
        self._prepositions: dict[int, dict[str, int]] = {}
        self._frames: dict[int, Frame | None] = {}

    def sentence(self, word: int) -> range:
        return self.batch.sentences[self._sentence_of(word)]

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
            return expression or lexicon.verbs.get(lemma) or lexicon.verb_forms.get(lower)
        if pos == "ADV":
            return lexicon.adverb(lower)
        if pos in ("NOUN", "PROPN"):
            return lexicon.nouns.get(lemma) or lexicon.nouns.get(lower.removesuffix("s"))
        return lexicon.adjectives.get(lower) or lexicon.adjectives.get(lemma)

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
            is_copula = self.lemmas[head] == "be" and self.tags[verb] == "VBN"
            return is_copula or self.pos[head] == "ADJ" or "auxpass" in self.slots(head)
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
        if not self.is_time(noun) or self.lowers[preposition] in ("about", "with", "of"):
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
        return self.lemmas[noun] in _TIMES or self.lowers[noun].isdigit()

    def subject(self, word: int) -> int | None:
        """Whom or what a word is said of, through control, coordination and relative clauses."""
        for _ in range(STEPS):
            slots = self.slots(word)
            if "subject" in slots:
                return self.antecedent(slots["subject"])
            dep, head = self.deps[word], self.heads[word]
            if head == word:
                return None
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

    def direct_object(self, verb: int) -> int | None:
        """Also one shared with the next verb, or left out of a relative clause."""
        slots = self.slots(verb)
        if "dobj" in slots:
            return self.antecedent(slots["dobj"])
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
        if self.lowers[noun] in PERSONAL:
            return PERSON
        kind = self.lexicon.holder_kind
        return kind(self.lemmas[noun]) or kind(self.lowers[noun].removesuffix("s"))

    def can_hold(self, noun: int) -> bool:
        if self.pos[noun] == "PROPN":
            return not self.is_time(noun)
        return self.holder_kind(noun) is not None or self._is_speaking_it(noun)

    def _is_speaking_it(self, word: int) -> bool:
        """As in "the bank said it was pleased"."""
        clause = self.heads[word]
        if self.lowers[word] != "it" or self.deps[clause] != "ccomp":
            return False
        speaker = self.slots(self.heads[clause]).get("subject", word)
        kind = self.holder_kind(speaker)
        return speaker < word and kind != PERSON and (bool(kind) or self.pos[speaker] == "PROPN")


_SMALL_CLAUSE = frozenset(("leave", "make", "get", "keep", "have"))
