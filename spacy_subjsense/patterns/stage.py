"""The tagging stage: the best pattern at each anchor becomes a clue."""

from functools import cached_property

from ..batch import Batch
from ..findings import Finding, Uses
from ..inventory import Inventory
from ..models import Models
from ..overrides import Overrides, forced
from ..senses.table import OBJECTIVE, SenseTable
from .matching import instances
from .notation import PART_OF_SPEECH, notation, readings
from .pattern_set import PatternSet
from .templates import TEMPLATES, Pattern, anchor_lemma

CONFIDENTLY_OBJECTIVE = 0.3
"""A use is confidently objective below this probability of being subjective."""


class PatternStage:
    def __init__(self, models: Models, overrides: Overrides) -> None:
        self._models = models
        patterns = models.get(PatternSet)
        self._figures = patterns.figures
        self._overridden = _overridden(patterns, overrides)
        self._anchor_lemmas = patterns.anchor_lemmas.union(map(anchor_lemma, self._overridden))
        # Both hold at most one item a pattern.
        self._notations: dict[Pattern, str] = {}
        self._has_subjective_sense: dict[Pattern, bool] = {}

    def __call__(self, batch: Batch, uses: Uses | None) -> list[Finding]:
        findings = []
        figures, overridden = self._figures, self._overridden
        for anchor, found in instances(batch, self._anchor_lemmas):
            if overridden and (entries := [overridden[p] for p in found if p in overridden]):
                # "objective" sorts first: a veto beats every other entry on its word.
                value, evidence = min(entries)
                findings.append(forced(range(anchor, anchor + 1), "pattern", evidence, value))
                continue
            known = [(figures[p], p) for p in found if p in figures]
            # The most precise pattern says whether this is a clue, the most frequent one shows it.
            if not known or not max(known)[0].subjective:
                continue
            _, precision, pattern = max(
                (f.frequency, f.precision, p) for f, p in known if f.subjective
            )
            if not (uses and self._is_used_objectively(pattern, anchor, uses)):
                words = range(anchor, anchor + 1)
                findings.append(Finding(words, "pattern", self._notation(pattern), precision))
        return findings

    def _notation(self, pattern: Pattern) -> str:
        if pattern not in self._notations:
            self._notations[pattern] = notation(pattern)
        return self._notations[pattern]

    def _is_used_objectively(self, pattern: Pattern, anchor: int, uses: Uses) -> bool:
        """Whether the pattern was learned from another sense, as in "the currency appreciated".

        A word with no subjective sense is exempt: there the pattern itself carries the opinion.
        """
        if uses.subjectivity[anchor] >= CONFIDENTLY_OBJECTIVE:
            return False
        if pattern not in self._has_subjective_sense:
            template = TEMPLATES[pattern.template]
            pos = PART_OF_SPEECH.get(template.fields[template.anchor], "")
            senses = Inventory.bundled().senses_of(anchor_lemma(pattern), pos)
            labels = self._senses.labels[senses]
            self._has_subjective_sense[pattern] = bool((labels != OBJECTIVE).any())
        return self._has_subjective_sense[pattern]

    @cached_property
    def _senses(self) -> SenseTable:
        return self._models.get(SenseTable)


def _overridden(patterns: PatternSet, overrides: Overrides) -> dict[Pattern, tuple[str, str]]:
    """The value and notation of each pattern that a user's entry names, in the set or not."""
    if not overrides.patterns:
        return {}
    texts = {pattern: text for text in overrides.patterns for pattern in readings(text)}
    texts |= {p: text for p in patterns.figures if (text := notation(p)) in overrides.patterns}
    return {pattern: (overrides.patterns[text], text) for pattern, text in texts.items()}
