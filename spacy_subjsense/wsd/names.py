"""Decides which of the words tagged as proper nouns have a sense.

"Friday" and "the Committee" have one, and so has "Plunge" in a headline; "Baker" has none.
"""

from collections.abc import Iterable, Iterator

from ..batch import Batch
from .lexicon import NO_ENTRY, Lexicon

TITLES = frozenset({
    "mr", "mrs", "ms", "miss", "mx", "dr", "doctor", "prof", "professor", "sir", "dame", "lord",
    "lady", "rev", "reverend", "sen", "senator", "rep", "gov", "governor", "gen", "sgt", "capt",
    "captain", "col", "lt", "judge", "justice", "president", "minister", "chancellor", "mayor",
    "secretary", "officer", "coach", "nurse", "aunt", "uncle",
})  # fmt: skip
_AFTER_A_SUBJECT = frozenset({"VBD", "VBZ", "MD", "POS", "CC", ","})
_LONGEST_MINOR_WORD = 4
"""Headlines leave words such as "with" in lower case."""
_SHORTEST_HEADLINE = 3
_NONE = NO_ENTRY, 0


class ProperNouns:
    def __init__(self, lexicon: Lexicon, names: Iterable[str], proper_nouns: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._names = frozenset(names) - TITLES
        self._proper_nouns = frozenset(proper_nouns)

    def entries(self, batch: Batch, places: list[int]) -> Iterator[tuple[int, int]]:
        """For each of these words, in order, its entry and its value in `Targets.cases`."""
        sentence, headline = range(0), False
        for word in places:
            if word >= sentence.stop:
                sentence = batch.sentences[batch.sentence_of[word]]
                headline = _is_headline(batch.words[sentence.start : sentence.stop])
            yield self._entry(batch, word, sentence, headline)

    def _entry(self, batch: Batch, word: int, sentence: range, headline: bool) -> tuple[int, int]:
        text, lower = batch.words[word], batch.lowers[word]
        before = batch.lowers[word - 1].rstrip(".") if word > sentence.start else None
        following = batch.tags[word + 1] if word + 1 < sentence.stop else ""
        follows_name = before is not None and batch.pos[word - 1] == "PROPN"
        leads_name = following.startswith("NNP") and not headline
        is_name = lower in self._names
        if len(text) < 2 or lower.rstrip(".") in ("mr", "mrs", "ms", "dr"):
            return _NONE
        if follows_name and before in TITLES and lower not in TITLES and not headline:
            return _NONE
        if lower in self._proper_nouns:
            if is_name and (
                leads_name or (follows_name and (before in TITLES or before in self._names))
            ):
                return _NONE
            return self._lexicon.inflected(lower, "n"), int(not text.islower())
        if not is_name and (text.islower() or (before == "the" and not leads_name)):
            return self._lexicon.entry(lower, batch.lemmas[word], "NOUN", "NN"), 0
        shouted = text.isupper() and len(text) > _LONGEST_MINOR_WORD
        # Taggers take the first word of a fragment such as "Waste of money" for a name.
        opens_fragment = before is None and not leads_name and following not in _AFTER_A_SUBJECT
        if not (headline or shouted or opens_fragment):
            return _NONE
        if is_name:
            # "Good" and "Best" are surnames too, but not in "Good Value For Money".
            in_a_name = before in TITLES or before in self._names or following in _AFTER_A_SUBJECT
            return _NONE if in_a_name else (self._lexicon.spelt(lower, "a"), 0)
        return self._lexicon.commonest(lower), 0


def _is_headline(words: list[str]) -> bool:
    if any(len(word) > _LONGEST_MINOR_WORD and word.islower() for word in words):
        return False
    capitals = sum(word[0].isupper() for word in words)
    return capitals >= max(_SHORTEST_HEADLINE, 2 * sum(map(str.islower, words)) + 1)
