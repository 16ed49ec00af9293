"""English as the method reads it. Its terms are the batch's words."""

from collections.abc import Sequence
from functools import cached_property
from math import tanh

from ...batch import Batch
from ...context.encoder import Context
from ...context.outputs import SENTIMENT
from ..model import EnglishPolarity, PolarityModel, collocation
from ..shifts import Shift
from ..text import NO_TARGET, Target, Text, Use
from .negation import NEGATORS, word_set
from .shifters import Shifters
from .targets import Targets

_MORE = (
    "big deep fast hard heavy high hot huge large long loud old quick sharp steep strong thick "
    "tight warm wide"
)
_LESS = (
    "cheap cold few light little loose low narrow quiet shallow short simple slow small soft thin "
    "tiny weak"
)
_ALSO_NOUNS_OR_VERBS = word_set(
    "cold deep fast high light lighter long loose low lower narrow quiet short slow thin warm "
    "warmer few little old"
)
_BEFORE_ADJECTIVES = word_set("too very so quite really super extremely pretty is are was were 's")
_MOST_MODIFIERS = 3


def _forms(lemma: str) -> list[str]:
    if lemma == "little":
        return [lemma]
    stem = lemma + lemma[-1] if lemma in ("big", "hot", "thin") else lemma.removesuffix("e")
    stem = f"{stem[:-1]}i" if stem.endswith("y") else stem
    return [lemma, f"{stem}er", f"{stem}est"]


LEMMAS = {form: lemma for lemma in f"{_MORE} {_LESS}".split() for form in _forms(lemma)}


class EnglishText(Text):
    MODEL = EnglishPolarity
    DIRECTIONS = dict.fromkeys(_MORE.split(), 1) | dict.fromkeys(_LESS.split(), -1)
    CONTRASTS = frozenset({"but", "yet", "though", "although", "however", "despite", "while"})
    HAS_ENCODER = True
    JOINER = " "

    def __init__(
        self,
        batch: Batch,
        model: PolarityModel,
        context: Context | None,
        others: frozenset[str] = frozenset(),
    ) -> None:
        super().__init__(batch, model, context, others)
        self.terms = batch.lowers
        self.sentences = batch.sentences
        self._shifters = Shifters(batch)
        self._targets = Targets(batch, model, self.make_target)

    def uses(self) -> list[Use]:
        found = {w: LEMMAS[lower] for w, lower in enumerate(self.terms) if lower in LEMMAS}
        if self.others:
            for forms in (self.terms, self.batch.lemmas):
                found = {w: form for w, form in enumerate(forms) if form in self.others} | found
        return [self._use(word, found[word]) for word in sorted(found) if self._describes(word)]

    def _describes(self, word: int) -> bool:
        """Whether a word works as an adjective or a flat adverb, whatever the tagger calls it."""
        batch = self.batch
        pos, dep, head = batch.pos[word], batch.deps[word], batch.heads[word]
        is_first = word == self.sentences[batch.sentence_of[word]].start
        previous = "" if is_first else self.terms[word - 1]
        if (previous, self.terms[word]) == ("no", "longer"):
            return False
        if pos == "ADV":
            return dep != "advmod" or batch.pos[head] != "ADV" or self.terms[head] == "enough"
        return (
            pos == "ADJ"
            or self.terms[word] not in _ALSO_NOUNS_OR_VERBS
            or dep in ("amod", "acomp", "oprd")
            or previous in _BEFORE_ADJECTIVES
            or (dep == "conj" and batch.pos[head] == "ADJ")
            or (is_first and dep not in ("nsubj", "nsubjpass") and pos != "VERB")
        )

    def _use(self, word: int, adjective: str) -> Use:
        batch = self.batch
        sentence = batch.sentence_of.item(word)
        targets = self._targets(word, self.sentences[sentence]) or [NO_TARGET]
        if len(targets) > 1 and targets[0].role in ("attributive", "respect"):
            targets.sort(key=lambda target: self._strangeness(adjective, target))
        modifiers = [batch.tags[word]] + [
            self.terms[child]
            for child in batch.children[word][:_MOST_MODIFIERS]
            if batch.deps[child] in ("advmod", "npadvmod", "prep")
        ]
        if batch.deps[word] in ("acomp", "oprd", "ccomp"):
            modifiers.append(batch.lemmas[batch.heads[word]])
        words = range(word, word + 1)
        syntax = self._syntax(word, adjective, targets[0])
        return Use(
            words, word, sentence, adjective, self._shifters(words), modifiers, targets, syntax
        )

    def _syntax(self, word: int, adjective: str, target: Target) -> list[str]:
        batch = self.batch
        facts = [f"as {batch.deps[word]}", f"as {batch.deps[word]} {adjective}"]
        if target.words:
            noun = target.words[-1]
            facts += (
                f"target as {batch.deps[noun]}",
                f"target tag {batch.tags[noun]}",
                f"target under {batch.lemmas[batch.heads[noun]]}",
            )
        return facts

    def _strangeness(self, adjective: str, target: Target) -> int:
        model = self.model
        if len(target.parts) > 1 and target.parts[-1] in model.carriers:
            return 0
        if any(collocation(adjective, name) in model.seeds for name in target.names):
            return 0
        if model.orientation(target.parts, target.names):
            return 0 if target.role == "respect" else 1
        return 3 if target.role == "respect" else 2

    def adjectives(self) -> list[int]:
        return [word for word, pos in enumerate(self.batch.pos) if pos == "ADJ"]

    def prior(self, word: int) -> float | None:
        priors = self.model.priors
        if self.terms[word] in NEGATORS:
            return 0
        return priors.get(self.terms[word]) or priors.get(self.batch.lemmas[word])

    def shift(self, words: range, sign: float) -> Shift:
        return self._shifters(words, sign)

    def opinion(self, place: int) -> float:
        sign = self.model.priors[self.terms[place]]
        return self._shifters(range(place, place + 1), sign).apply(sign)

    @cached_property
    def _sentiments(self) -> list[float]:
        assert self.context is not None
        return self.context.sentences[:, SENTIMENT].tolist()

    def sentiment(self, sentence: int) -> float:
        return tanh(self._sentiments[sentence] / 2)

    def pieces(self, target: Target) -> Sequence[str]:
        return target.parts[-2:]

    @classmethod
    def entry_forms(
        cls, model: PolarityModel, adjective: str, target: str
    ) -> list[tuple[str, str]]:
        singulars = [target[: -len(end)] + stem for end, stem in _PLURALS if target.endswith(end)]
        targets = [target, *singulars]
        for link in (" of ", " in "):
            targets += [" ".join(name.split(link)[::-1]) for name in targets if link in name]
        return [(LEMMAS.get(adjective, adjective), name) for name in targets]


_PLURALS = (("s", ""), ("es", ""), ("ies", "y"))
