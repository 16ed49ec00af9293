"""Chinese as the method reads it, in simplified or traditional script."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import tanh

from ...batch import Batch
from ...context.encoder import Context
from ..model import ChinesePolarity, PolarityModel
from ..shifts import Shift
from ..text import NO_TARGET, Target, Text, Use
from . import shifters
from .targets import Targets
from .terms import Segmenter, simplify

_MORE = "大 多 高 厚 深 重 巨大 重大 长 快"
_LESS = "小 少 低 薄 浅 轻 短 慢"
_ADJECTIVE_TAGS = ("VA", "JJ")


@lru_cache(maxsize=4)
def _segmenter(model: PolarityModel, others: frozenset[str]) -> Segmenter:
    known = [*model.priors, *model.orientations, *model.carriers, *model.compounds, *others]
    return Segmenter([*known, *shifters.KNOWN, *ChineseText.DIRECTIONS], model.spellings)


class ChineseText(Text):
    MODEL = ChinesePolarity
    DIRECTIONS = dict.fromkeys(_MORE.split(), 1) | dict.fromkeys(_LESS.split(), -1)
    CONTRASTS = shifters.CONTRASTS
    JOINER = ""

    def __init__(
        self,
        batch: Batch,
        model: PolarityModel,
        context: Context | None,
        others: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(batch, model, context, others)
        terms = _segmenter(model, others)(batch)
        self.terms, self.sentences, self._words = terms.texts, terms.sentences, terms.words
        self._targets = Targets(batch, terms, model, self.make_target)
        self._sentiments: dict[int, float] = {}

    def uses(self) -> list[Use]:
        return [
            self._use(place, number)
            for number, sentence in enumerate(self.sentences)
            for place in sentence
            if (self.terms[place] in self.DIRECTIONS or self.terms[place] in self.others)
            and not self._is_in_name(place, sentence)
        ]

    def _is_in_name(self, place: int, sentence: range) -> bool:
        is_name = self.batch.pos[self._words[place].start] == "PROPN"
        modified = place > sentence.start and self.terms[place - 1] in shifters.MODIFIERS
        return is_name and not modified and bool(self._joins(place, sentence))

    def _joins(self, place: int, sentence: range) -> list[str]:
        """The sides on which the term may be only a syllable of a word that the model lacks."""
        return [
            side
            for side, other in (("joined left", place - 1), ("joined right", place + 1))
            if other in sentence
            and not set(self._words[other]).isdisjoint(self._words[place])
            and not (self.terms[other] in shifters.KNOWN or self._targets.is_known(other))
        ]

    def _use(self, place: int, number: int) -> Use:
        sentence, adjective = self.sentences[number], self.terms[place]
        targets = self._targets(place, sentence) or [NO_TARGET]
        orientation = self.model.orientation(targets[0].parts, targets[0].names) or 0
        if targets[0].role == "degree":
            orientation = self.model.priors.get(targets[0].parts[0], 1)
        sign = orientation * self.DIRECTIONS.get(adjective, 0)
        shift = shifters.shift(self.terms, place, sentence, sign)
        start = shifters.modifiers_start(self.terms, place, sentence)
        modifiers = [*self.terms[start:place]] or ["bare"]
        modifiers += self._joins(place, sentence)
        return Use(self._words[place], place, number, adjective, shift, modifiers, targets)

    def adjectives(self) -> list[int]:
        return [word for word, tag in enumerate(self.batch.tags) if tag in _ADJECTIVE_TAGS]

    @cached_property
    def _place_of(self) -> dict[int, int]:
        """Each word's chief term: an opinion word if it holds one, else its last."""
        places = {word: place for place, words in enumerate(self._words) for word in words}
        for place, term in enumerate(self.terms):
            if term in self.model.priors and not self._is_adverb(place):
                places.update(dict.fromkeys(self._words[place], place))
        return places

    def _is_adverb(self, place: int) -> bool:
        """好 and 实在 praise by themselves, but only intensify in 好贵."""
        following = self.terms[place + 1] if place + 1 < len(self.terms) else ""
        return (
            self.terms[place] in shifters.MODIFIERS
            and place + 1 in self._sentence_at(place)
            and any(
                following in kind
                for kind in (self.DIRECTIONS, self.model.priors, shifters.MODIFIERS)
            )
        )

    def _sentence_at(self, place: int) -> range:
        return self.sentences[self.batch.sentence_of[self._words[place].start]]

    def prior(self, word: int) -> float | None:
        place = self._place_of.get(word)
        return None if place is None else self.model.priors.get(self.terms[place])

    def shift(self, words: range, sign: float) -> Shift:
        place = self._place_of.get(words.start)
        if place is None:
            return Shift.NONE
        return shifters.shift(self.terms, place, self._sentence_at(place), sign)

    def opinion(self, place: int) -> float:
        if self._is_adverb(place):
            return 0
        sign = self.model.priors[self.terms[place]]
        return shifters.shift(self.terms, place, self._sentence_at(place), sign).apply(sign)

    def sentiment(self, sentence: int) -> float:
        if sentence not in self._sentiments:
            places = (p for p in self.sentences[sentence] if self.terms[p] in self.model.priors)
            self._sentiments[sentence] = tanh(sum(map(self.opinion, places)) / 2)
        return self._sentiments[sentence]

    def pieces(self, target: Target) -> Sequence[str]:
        return list(target.names[0][-3:]) if target.names else []

    @classmethod
    def entry_forms(
        cls, model: PolarityModel, adjective: str, target: str
    ) -> list[tuple[str, str]]:
        return [(simplify(adjective, model.spellings), simplify(target, model.spellings))]
