"""Who speaks a direct quotation.

The parser is at its worst around quotation marks, so the speaker is found from word order, and
the parse is asked only for subjects.
"""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .holders import UNNAMED, Holders
from .lexicon import TEXT
from .parse import NOMINAL, STEPS, VERBAL
from .people import can_hold, holder_kind
from .quotations import MARKS, find_quotations
from .tree import Tree

REACH = 40
"""How many words from a quotation its verb of speech may stand."""
OUTSIDE = -1
"""The quotation number of a word that is in none."""

_STOPS = frozenset((".", "!", "?", "…", "..."))
_DASHES = ("-", "--", "–", "—")


@dataclass(frozen=True, slots=True)
class Speech:
    verb: int
    """The word that brings in the quotation. The reports around it are around the quotation too."""
    speaker: int


class Speakers:
    def __init__(self, tree: Tree, holders: Holders) -> None:
        self._tree, self._holders = tree, holders
        self.quotations = find_quotations(tree.batch)
        innermost = np.full(len(tree.batch), OUTSIDE)
        self.outer: list[int] = []
        """For each quotation, the one around it."""
        for number, quotation in enumerate(self.quotations):
            self.outer.append(int(innermost[quotation.start]))
            innermost[quotation.start : quotation.stop] = number
        self.quotation_of: list[int] = innermost.tolist()
        self._known: dict[int, Speech | None] = {}

    def speech(self, number: int) -> Speech | None:
        """A quotation with no speaker of its own carries on from the one just before it."""
        run = []
        while number not in self._known:
            run.append(number)
            own = self._in_own_sentence(number)
            earlier = self._carries_on(number) if own is None else None
            if earlier is None:
                self._known[number] = own or self._in_neighbour(number)
            else:
                number = earlier
        self._known |= dict.fromkeys(run, self._known[number])
        return self._known[number]

    def _in_own_sentence(self, number: int) -> Speech | None:
        quotation, lowers = self.quotations[number], self._tree.lowers
        before, after = self._beside(number, -1), self._beside(number, 1)
        last = lowers[quotation.stop - 1]
        is_led_in = bool(before) and lowers[before[0]] in (",", ":")
        is_dashed = bool(after) and lowers[after[0]] in _DASHES
        is_tagged = is_dashed or last in (",", "?", "!") or (after and lowers[after[0]] == ",")
        if before and not is_led_in:
            found = self._governor(number)
        else:
            found = self._tag(after, any_verb=last == ",") if is_tagged else None
            # The name under an epigraph has no verb.
            found = found or (self._name(after) if is_dashed and not before else None)
        if found:
            return found
        return (
            self._lead_in(before)
            or self._tag(after if last != "." or self._is_bare_tag(after) else [], any_verb=False)
            or self._label(before)
        )

    def _beside(self, number: int, step: int) -> list[int]:
        """The words on one side as far as a full stop, nearest first, less those in quotations."""
        tree, quotation, level = self._tree, self.quotations[number], self.outer[number]
        edge = quotation.start if step < 0 else quotation.stop - 1
        doc, breaks, words = self._doc(edge), self._paragraph_starts, []
        for word in range(edge + step, edge + step * REACH, step):
            if word not in doc or tree.lowers[word] in _STOPS or word + (step < 0) in breaks:
                break
            if self.quotation_of[word] == level and tree.lowers[word] not in MARKS:
                words.append(word)
        return words

    @cached_property
    def _paragraph_starts(self) -> set[int]:
        """The words that open a sentence after a wide gap and no colon or comma."""
        batch, lowers = self._tree.batch, self._tree.lowers
        firsts = batch.bounds[1:-1]
        firsts = firsts[batch.char_starts[firsts] - batch.char_ends[firsts - 1] > 1]
        return {word for word in firsts.tolist() if lowers[word - 1] not in (":", ",")}

    def _doc(self, word: int) -> range:
        bounds = self._tree.batch.doc_bounds
        doc = bisect_right(bounds, word)
        return range(bounds[doc - 1], bounds[doc])

    def _is_bare_tag(self, words: list[int]) -> bool:
        """After a full stop only a verb with no clause of its own is a tag: "Go." he said."""
        return 0 < len(words) <= 4 and self._is_speech(words[-1])

    def _is_speech(self, word: int) -> bool:
        tree = self._tree
        if tree.pos[word] == "VERB":
            frame = tree.frame(word)
            return frame is not None and frame.is_speech
        return tree.lowers[word] in ("says", "said", "states", "writes", "adds", "reports")

    def _tag(self, words: list[int], *, any_verb: bool) -> Speech | None:
        """The speaker after a quotation: "she said", "said the mayor", "according to the mayor"."""
        tree = self._tree
        verb = next(filter(self._is_speech, words), None)
        source = next((word for word in words[:2] if tree.lowers[word] == "according"), None)
        if verb is None and any_verb:
            verb = next((word for word in words if tree.tags[word] in ("VBD", "VBZ")), None)
        verb = verb if source is None else source
        if verb is None:
            return None
        place = words.index(verb)
        speaker = self._first_noun(words[:place])
        if speaker is None:
            speaker = self._first_noun(words[place + 1 :])
        elif tree.pos[verb] == "VERB" and tree.is_passive(verb) and tree.lemmas[verb] == "tell":
            speaker = UNNAMED
        elif tree.slots(verb).get("subject") in words[:place]:
            speaker = tree.slots(verb)["subject"]
        return None if speaker is None else Speech(verb, speaker)

    def _first_noun(self, words: list[int]) -> int | None:
        tree = self._tree
        for word in words:
            is_modifier = tree.deps[word] in ("compound", "poss", "nummod", "nmod", "amod", "det")
            if tree.pos[word] in NOMINAL and not (is_modifier and tree.heads[word] in words):
                return word
        # A lone word is a speaker even if its tag or its head says otherwise: "Patient states".
        return words[-1] if words and can_hold(tree, words[-1]) else None

    def _governor(self, number: int) -> Speech | None:
        """For quoted words inside a sentence: she called it "absurd"."""
        tree, word = self._tree, self.quotations[number].start
        for _ in range(STEPS):
            word = tree.heads[word]
            if self.quotation_of[word] == self.outer[number] and (found := self._by(word)):
                return found
        return None

    def _by(self, word: int) -> Speech | None:
        holder = self._holders.of(word)
        if holder is None or holder < UNNAMED:
            return None
        is_outside = holder == UNNAMED or self.quotation_of[holder] == self.quotation_of[word]
        return Speech(word, holder) if is_outside else None

    def _lead_in(self, words: list[int]) -> Speech | None:
        """The speaker before a quotation, or in the middle of one that goes on."""
        tree = self._tree
        for word in words:
            if self._is_speech(word) or tree.lowers[word] == "according":
                found = self._by(word) if tree.pos[word] == "VERB" else None
                found = found or self._tag(words[::-1], any_verb=False)
                if found:
                    return found
        return None

    def _label(self, words: list[int]) -> Speech | None:
        """The speaker before a colon, with any verb or none: the coach was blunt: "Bad."."""
        if not words or self._tree.lowers[words[0]] != ":":
            return None
        return self._protagonist(words[::-1], spoken=False) or self._name(words[::-1])

    def _name(self, words: list[int]) -> Speech | None:
        noun = self._first_noun(words)
        return Speech(noun, noun) if noun is not None and can_hold(self._tree, noun) else None

    def _carries_on(self, number: int) -> int | None:
        """The quotation before this one, if it ended in this sentence or the last."""
        start, level = self.quotations[number].start, self.outer[number]
        earlier = number - 1
        while earlier > max(level, number - STEPS) and self.outer[earlier] != level:
            earlier -= 1
        if earlier <= level or self.outer[earlier] != level:
            return None
        stop = self.quotations[earlier].stop
        if stop - 1 not in self._doc(start) or start - stop > REACH:
            return None
        lowers = self._tree.lowers
        stops = sum(lowers[word] in _STOPS for word in range(stop - 1, start))
        is_apart = stops or self._tree.sentence(start) != self._tree.sentence(stop)
        if stops > 1 or (is_apart and not self._is_sentence(number)):
            return None
        return earlier if self._is_sentence(earlier) or self._in_own_sentence(earlier) else None

    def _is_sentence(self, number: int) -> bool:
        """Whether a quotation is an utterance, not a title or a word in scare quotes."""
        quotation, tree = self.quotations[number], self._tree
        words = range(quotation.start, quotation.stop)
        is_closed = tree.lowers[words[-1]] in _STOPS and not self._beside(number, -1)
        return is_closed or any(tree.pos[word] in VERBAL for word in words[:REACH])

    def _in_neighbour(self, number: int) -> Speech | None:
        """Whoever speaks in the sentence before or after, or else whoever acts in it."""
        if not self._is_sentence(number):
            return None
        quotation, level = self.quotations[number], self.outer[number]
        doc, sides = self._doc(quotation.start), []
        for word in (quotation.start - 3, quotation.stop + 2):
            if word in doc:
                sentence = self._tree.sentence(word)
                near = range(
                    max(sentence.start, word - 2 * REACH), min(sentence.stop, word + REACH)
                )
                sides.append([each for each in near if self.quotation_of[each] == level])
        found = (self._protagonist(words, spoken) for spoken in (True, False) for words in sides)
        return next(filter(None, found), None)

    def _protagonist(self, words: list[int], spoken: bool) -> Speech | None:
        """The main verb's subject among some words; if `spoken`, only a speaker's or judge's."""
        tree = self._tree
        for word in words:
            if tree.deps[word] != "ROOT" and not (spoken and tree.deps[word] == "parataxis"):
                continue
            subject = tree.subject(word)
            if subject is None or subject not in words:
                continue
            if spoken:
                fits = tree.pos[word] == "VERB" and self._holders.of(word) == subject
            else:
                fits = can_hold(tree, subject) and holder_kind(tree, subject) != TEXT
            if fits:
                return Speech(word, subject)
        return None
