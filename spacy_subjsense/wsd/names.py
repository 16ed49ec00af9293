"""Decides which of the words tagged as proper nouns have a sense."""

from collections.abc import Iterable, Iterator

from ..batch import Batch
from .lexicon import NO_ENTRY, Lexicon

TITLES = frozenset(
    "mr mrs ms miss mx dr doctor prof professor sir dame lord lady rev reverend sen senator rep "
    "gov governor gen sgt capt captain col lt judge justice president minister chancellor mayor "
    "secretary officer coach nurse aunt uncle".split()  # noqa: SIM905
)
_LONGEST_MINOR_WORD = 4
"""Headlines leave words such as "with" in lower case."""
_SHORTEST_HEADLINE = 3


class ProperNouns:
    """ "Friday" and "Congress" have a sense, and so has "Plunge" in a headline; "Baker" has none."""

    def __init__(self, lexicon: Lexicon, names: Iterable[str], proper_nouns: Iterable[str]) -> None:
        self._lexicon = lexicon
        self._names = frozenset(names)
        self._proper_nouns = frozenset(proper_nouns)

    def entries(self, batch: Batch, places: list[int]) -> Iterator[tuple[int, int]]:
        """For each of these words, in order, its entry and what its capital is worth as a case."""
        sentence, headline = range(0), False
        for word in places:
            if word >= sentence.stop:
                sentence = batch.sentences[batch.sentence_of[word]]
                headline = _is_headline(batch.words[sentence.start : sentence.stop])
            yield self._entry(batch, word, sentence, headline)

    def _entry(self, batch: Batch, word: int, sentence: range, headline: bool) -> tuple[int, int]:
        text, lower = batch.words[word], batch.lowers[word]
        follows_name = word > sentence.start and batch.pos[word - 1] == "PROPN"
        leads_name = word + 1 < sentence.stop and batch.pos[word + 1] == "PROPN"
        before = batch.lowers[word - 1].rstrip(".") if follows_name else ""
        is_name = lower in self._names
        if len(text) < 2 or (before in TITLES and lower not in TITLES and not headline):
            return NO_ENTRY, 0
        if lower in self._proper_nouns:
            in_a_name = before in TITLES or before in self._names or (leads_name and not headline)
            if is_name and in_a_name and lower not in TITLES:
                return NO_ENTRY, 0
            return self._lexicon.inflected(lower, "n"), int(not text.islower())
        if text.islower():
            return self._lexicon.entry(lower, batch.lemmas[word], "NOUN", "NN"), -1
        shouted = text.isupper() and len(text) > _LONGEST_MINOR_WORD
        if not is_name and (headline or shouted):
            return self._lexicon.commonest(lower), 0
        return NO_ENTRY, 0


def _is_headline(words: list[str]) -> bool:
    if any(len(word) > _LONGEST_MINOR_WORD and word.islower() for word in words):
        return False
    capitals = sum(word[0].isupper() for word in words)
    return capitals >= max(_SHORTEST_HEADLINE, 2 * sum(map(str.islower, words)) + 1)
