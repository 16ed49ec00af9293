"""Gives every adjective and every clue its polarity in context."""

from collections.abc import Iterator, Sequence

from ..batch import Batch
from ..context.encoder import Context
from ..context.outputs import POLARITY, USE
from ..findings import Finding
from ..models import Models
from ..overrides import POLAR, Overrides, forced
from .classifier import decide
from .languages import language
from .shifts import NEUTRAL, SIGNS, polarity_of
from .text import Target, Text, Use

ENCODER_MARGIN = 1.0
"""By how much the encoder's logit for one side must lead for it to count."""


class PolarityStage:
    def __init__(self, lang: str, models: Models, overrides: Overrides) -> None:
        self._language = language(lang)
        self._model = models.get(self._language.MODEL)
        self._overrides = overrides
        self._entries = {
            form: value
            for entry, value in overrides.collocations.items()
            for form in self._language.entry_forms(self._model, *entry)
        } | overrides.collocations
        self._entry_adjectives = frozenset(adjective for adjective, _ in self._entries)

    def __call__(
        self,
        batch: Batch,
        context: Context | None,
        priors: Sequence[str | None] | None,
        findings: Sequence[Finding],
    ) -> tuple[list[str | None], list[Finding]]:
        """Each word's polarity and the new collocation clues. Sets the polarity of `findings`.

        `priors` has the polarity of each word's sense, or is None where no senses were chosen.
        """
        polarities: list[str | None] = [None] * len(batch)
        if not len(batch):
            return polarities, []
        text = self._language(batch, self._model, context, self._entry_adjectives)
        # From the strongest claim to the weakest: no step changes what an earlier one has set.
        found: list[Finding] = []
        uses = self._set_entries(text, polarities, found)
        # The sense stage finds the user's words, so without it they are looked for here.
        for finding in (*findings, *(self._overrides.find_words(batch) if priors is None else ())):
            if finding.overridden:
                self._set_overridden(text, priors, finding, polarities)
        uses = [use for use in uses if polarities[use.words.start] is None]
        found += _set_uses(text, uses, polarities)
        for finding in findings:
            _set_clue(text, priors, finding, polarities)
        for word in text.adjectives():
            if polarities[word] is None:
                sign = text.prior(word) if priors is None else SIGNS[priors[word] or NEUTRAL]
                polarities[word] = _shifted(text, range(word, word + 1), sign or 0)
        return polarities, found

    def _set_entries(
        self, text: Text, polarities: list[str | None], found: list[Finding]
    ) -> list[Use]:
        """Apply the user's collocations. Returns the uses that are left to the model."""
        left = []
        for use in text.uses():
            entry = next(self._matches(use), None) if self._entries else None
            if entry:
                target, name, value = entry
                polarity = polarity_of(SIGNS[value] and use.shift.apply(SIGNS[value]))
                finding = forced(use.words, "collocation", _evidence(use, name), polarity)
                finding.target, finding.polarity = target.words, polarity
                found.append(finding)
                _fill(polarities, use.words, polarity)
            elif use.adjective in text.DIRECTIONS:
                left.append(use)
        return left

    def _matches(self, use: Use) -> Iterator[tuple[Target, str, str]]:
        for target in use.targets:
            for name in target.names:
                if value := self._entries.get((use.adjective, name)):
                    yield target, name, value

    def _set_overridden(
        self,
        text: Text,
        priors: Sequence[str | None] | None,
        finding: Finding,
        polarities: list[str | None],
    ) -> None:
        if finding.is_veto:
            # A vetoed pattern is no clue, but says nothing of its words.
            if finding.kind != "pattern":
                _fill(polarities, finding.words, NEUTRAL)
            return
        value = None
        if finding.kind == "context":
            value = self._overrides.words.get(finding.evidence)
        elif finding.kind == "sense" and priors:
            value = priors[finding.words.start]
        if sign := SIGNS.get(value or NEUTRAL):
            _fill(polarities, finding.words, _shifted(text, finding.words, sign))


def _set_uses(text: Text, uses: list[Use], polarities: list[str | None]) -> Iterator[Finding]:
    for use, (sign, confidence, name) in zip(uses, decide(text, uses), strict=True):
        polarity = polarity_of(sign)
        if sign and polarities[use.words.start] is None:
            evidence, target = _evidence(use, name), use.target.words
            yield Finding(use.words, "collocation", evidence, confidence, polarity, target=target)
        _fill(polarities, use.words, polarity)


def _set_clue(
    text: Text, priors: Sequence[str | None] | None, finding: Finding, polarities: list[str | None]
) -> None:
    """A clue of several words takes the polarity of the last one that has a side."""
    words = finding.words
    if finding.kind == "sense" and len(words) > 1 and priors and (sense := priors[words.start]):
        # A multiword expression has one sense, and its own negator is part of that ("no good").
        _fill(polarities, words, _shifted(text, words, SIGNS[sense]))
    finding.polarity = NEUTRAL
    for word in words:
        if polarities[word] is None:
            sign = _clue_sign(text, priors[word] if priors else None, word, alone=len(words) == 1)
            polarities[word] = _shifted(text, range(word, word + 1), sign)
        if polarities[word] != NEUTRAL and not finding.is_veto:
            finding.polarity = polarities[word]


def _clue_sign(text: Text, sense: str | None, word: int, *, alone: bool) -> float:
    """A clue word's sign before shifters: its sense's, else the word list's, else the encoder's."""
    if sense in POLAR:
        return SIGNS[sense]
    listed = text.prior(word)
    if sense == NEUTRAL:
        # "Great" has a sense without a side, which is often chosen wrongly: two voices overrule it.
        return listed if listed and listed * _encoder_sign(text, word) > 0 else 0
    if listed is not None:
        return listed
    # The other words of a phrase take on its mood in the encoder, but have none of their own.
    return _encoder_sign(text, word) if alone or text.batch.pos[word] == "ADJ" else 0


def _encoder_sign(text: Text, word: int) -> float:
    if text.context is None or text.batch.pos[word] not in ("ADJ", "ADV", "NOUN", "VERB"):
        return 0
    logits = text.context.words[word]
    positive, negative, neutral = logits[POLARITY].tolist()
    lead = max(positive, negative) - max(min(positive, negative), neutral)
    if logits[USE] < 0 or lead < ENCODER_MARGIN:
        return 0
    # The encoder answers after shifters, and they will be applied again.
    return (positive - negative) * text.shift(range(word, word + 1), 0).turn


def _shifted(text: Text, words: range, sign: float) -> str:
    return polarity_of(text.shift(words, sign).apply(sign))


def _fill(polarities: list[str | None], words: range, polarity: str) -> None:
    for word in words:
        polarities[word] = polarities[word] or polarity


def _evidence(use: Use, name: str) -> str:
    return f"{use.adjective} {name}".rstrip()
