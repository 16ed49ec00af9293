"""Questions about the dependency parse, asked so that the parser's usual slips do not matter."""

from ..batch import Batch
from .lexicon import DEGREE, HOLDS, JUDGED, PERSON, SAYS, STIRS, Frame, word_set
from .parse import NOMINAL, PREPOSITIONAL, STEPS, VERBAL, Parse
from .people import can_hold, holder_kind
from .repairs import mend

RELATIVES = frozenset(("who", "whom", "which", "that"))
_SMALL_CLAUSE = frozenset(("leave", "make", "get", "keep", "have"))
_FINITE = ("VBD", "VBZ", "VBP")
_FELT = Frame(HOLDS, ("about", "by"))
_SEEMING = Frame(JUDGED, ("to",))
_INTRANSITIVE = Frame(HOLDS, ("about", "over", "in", "at", "for"))
_OBJECTS = ("pobj", "pcomp", "amod", "acomp", "oprd", "advmod")
_SHARING_A_SUBJECT = word_set("conj advcl xcomp acomp attr oprd ccomp dep advmod aux auxpass")
# These rarely modify a noun for a person, so after one they belong to the word before it.
_FAR_REACHING = word_set("about over against toward towards regarding by among from")
_PARTICLES = frozenset(("out", "up", "off", "back", "down", "forward"))


class Tree(Parse):
    """One batch's parse. What is worked out about a word is kept for the other findings."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch)
        mend(self)
        self._prepositions: dict[int, dict[str, int]] = {}
        self._frames: dict[int, Frame | None] = {}

    def frame(self, word: int) -> Frame | None:
        if word not in self._frames:
            self._frames[word] = self._look_up(word)
        return self._frames[word]

    def _look_up(self, word: int) -> Frame | None:
        lexicon, pos = self.lexicon, self.pos[word]
        lemma, lower = self.lemmas[word], self.lowers[word]
        if pos == "VERB":
            if self.is_adjective(word):
                return lexicon.adjectives.get(lower, _FELT)
            expression = self._expression(word) if lemma in lexicon.expression_verbs else None
            verbs = lexicon.verbs
            frame = expression or verbs.get(lemma) or verbs.get(lexicon.verb_lemmas.get(lower, ""))
            return _INTRANSITIVE if frame and self._is_intransitive(word, frame) else frame
        if pos == "ADV":
            return lexicon.adverb(lower)
        if pos in ("NOUN", "PROPN"):
            nouns = lexicon.nouns
            return nouns.get(lemma) or nouns.get(lower) or nouns.get(lower.removesuffix("s"))
        frame = lexicon.adjectives.get(lower) or lexicon.adjectives.get(lemma)
        if pos == "ADJ" and self.deps[word] != "amod":
            if self._follows(word, "feel"):
                return Frame(HOLDS, frame.prepositions) if frame and frame.kind == HOLDS else _FELT
            if (frame is None or frame.kind == DEGREE) and self.neighbour(word, 1) == "about":
                return _FELT
            if frame is None and self.lemmas[self.heads[word]] in ("seem", "look", "sound"):
                return _SEEMING
        return frame

    def _follows(self, word: int, lemma: str) -> bool:
        slots = self.slots(word)
        if "auxpass" in slots:
            return self.lemmas[slots["auxpass"]] == lemma
        return self.lemmas[self.heads[word]] == lemma and "subject" not in slots

    def _is_intransitive(self, verb: int, frame: Frame) -> bool:
        """Whether a verb whose object usually feels has a subject that does: "she worries"."""
        if frame.kind != STIRS or frame.figurative or "dobj" in self.slots(verb):
            return False
        has_clause = self.lemmas[verb] == "worry" and self.slots(verb).get("ccomp", verb) > verb
        if not has_clause and self.neighbour(verb, 1) not in (*_INTRANSITIVE.prepositions, "that"):
            return False
        subject = self.subject(verb)
        return subject is not None and can_hold(self, subject) and not self.is_passive(verb)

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
        if self.tags[word] == "VBN" and self._follows(word, "feel"):
            return True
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
        frame = self.lexicon.verbs.get(self.lemmas[verb])
        if frame and frame.kind == SAYS and slots.get("ccomp", verb) > verb:
            return False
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

    def subject(self, word: int) -> int | None:
        """Whom or what a word is said of, through control, coordination and relative clauses."""
        for _ in range(STEPS):
            slots = self.slots(word)
            if "subject" in slots:
                return self.antecedent(slots["subject"])
            dep, head = self.deps[word], self.heads[word]
            if head == word:
                return None
            is_added = self.tags[word] == "VBG" and self.neighbour(word, -1) == ","
            if is_added or (dep == "conj" and self.tags[word] in _FINITE):
                word = self._main_verb(word)
                continue
            if self.deps[head] in PREPOSITIONAL and dep in _OBJECTS:
                preposition, head = self.lowers[head], self.heads[head]
                if preposition in ("as", "of", "for", "into") and self.lemmas[head] != "strike":
                    if self.deps[head] == "dobj" and self.frame(self.heads[head]):
                        return head
                    if "dobj" in self.slots(head):
                        return self.slots(head)["dobj"]
                if self.deps[head] == "dobj":
                    head = self.heads[head]
            elif dep in ("relcl", "acl") and self.neighbour(word, -1) == "to":
                if "poss" in self.slots(head) or self.deps[head] != "dobj":
                    return self.slots(head).get("poss", head if can_hold(self, head) else None)
                head = self.heads[head]
            elif dep in ("relcl", "acl", "amod", "appos") and self.pos[head] in NOMINAL:
                return head
            elif dep == "ccomp" and word < head:
                return None
            elif dep in ("xcomp", "oprd", "ccomp", "acomp"):
                controller = self.slots(head).get("dobj", word)
                if controller < word and self.lemmas[head] != "promise":
                    return self.antecedent(controller)
            elif dep not in _SHARING_A_SUBJECT and dep not in ("amod", "acl", "prep"):
                return None
            word = head
        return None

    def _main_verb(self, verb: int) -> int:
        """The verb whose subject goes on in "..., adding that" and "... and added that".

        The parser tends to hang these from the nearest verb, which is in what was said.
        """
        word = self.heads[verb]
        if self.deps[word] == "nsubj":
            return self.heads[word]
        is_speech = self._is_speech(verb)
        for _ in range(STEPS):
            head = self.heads[word]
            is_inner = self.deps[word] == "ccomp" and head < word and self._is_speech(head)
            if self.tags[verb] == "VBG":
                is_inner = is_inner or (self.deps[word] in ("relcl", "acl") and head < word)
            is_finite = self.tags[word] in _FINITE or "subject" in self.slots(word)
            is_fit = self.pos[word] in VERBAL and (is_finite or self.tags[verb] == "VBG")
            if head == word or (is_fit and not (is_speech and is_inner)):
                break
            word = head
        return word

    def _is_speech(self, verb: int) -> bool:
        frame = self.lexicon.verbs.get(self.lemmas[verb])
        return frame is not None and frame.is_speech

    def is_tag(self, verb: int) -> bool:
        """Whether a verb has nothing after it to report: "..., she said", "..., he grumbled"."""
        frame, slots = self.frame(verb), self.slots(verb)
        if frame is None or slots.get("ccomp", verb) > verb or "xcomp" in slots:
            return False
        if not frame.is_speech:
            return frame.kind == HOLDS and slots.keys().isdisjoint(("dobj", "prep"))
        if frame.kind == SAYS and "dobj" in slots and "subject" in slots:
            return self.lowers[slots["dobj"]] == "it"
        return True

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
                    noun = self.heads[clause]
                    return self._person_above(noun) if self.lowers[word] == "who" else noun
                clause = self.heads[clause]
            if self.tags[word] in ("WP", "WDT"):
                before = word - 1 - (self.neighbour(word, -1) == ",")
                if before in self.sentence(word) and self.pos[before] in NOMINAL:
                    return before
        return word

    def _person_above(self, noun: int) -> int:
        """In "refugees living outside Calais who ..." the parser takes the nearest noun."""
        word = noun
        is_owner = self.lowers[self.heads[noun]] == "of" and self.pos[noun] == "PROPN"
        for _ in range(0 if is_owner else STEPS):
            if holder_kind(self, word) == PERSON:
                return word
            if self.deps[word] not in ("pobj", "prep", "acl") or self.lowers[word] in ("by", "to"):
                break
            word = self.heads[word]
        return noun
