"""The sentence stage, and the filter, which is the same stage without a parse."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..attribution.attribute import Attribution
from ..attribution.quotations import quoted_words
from ..batch import Batch
from ..context.encoder import Context, Encoder
from ..context.outputs import CUE
from ..findings import Finding, Verdicts
from ..models import Models
from ..overrides import Overrides
from ..settings import Settings
from . import explain, features
from .stand_ins import stand_ins, without_vetoed
from .verdict import VerdictModel, scores, variant

if TYPE_CHECKING:
    from .accurate import AccurateModel

FORCED_LOGIT = 7.0
"""How sure a sentence is at least, when a user's entry calls one of its words subjective."""
QUOTED_LOGIT = -2.0
"""However heated, a sentence that lies wholly inside a quotation is not the writer's."""
_VOICES = np.array(["objective", "reported", "writer"], object)


@dataclass(frozen=True)
class Evidence:
    """All that a batch's verdicts rest on."""

    context: Context
    clues: list[Finding]
    vetoes: list[Finding]
    features: dict[str, np.ndarray]
    attribution: Attribution


class SentenceStage:
    def __init__(self, models: Models, overrides: Overrides, settings: Settings) -> None:
        self._models = models
        self._encoder = models.get(Encoder)
        self._overrides = overrides
        self._settings = settings
        self._is_accurate = settings.sentence_model == "accurate"
        self._is_filler = np.zeros(len(self._encoder.words), bool)
        self._is_filler[list(map(self._encoder.vocabulary.row, explain.FILLERS))] = True

    @cached_property
    def _accurate(self) -> "AccurateModel":
        from .accurate import AccurateModel

        return self._models.get(AccurateModel)

    def judge(
        self, batch: Batch, context: Context, findings: list[Finding], polarities: list[str | None]
    ) -> tuple[Verdicts, list[Finding]]:
        """Verdicts and their clues. The words of new clues get their `polarities` too."""
        evidence = self.gather(batch, context, findings)
        verdicts = self._decide(batch, evidence, narrow=False)
        return verdicts, self._explain(batch, evidence, verdicts.voices, polarities)

    def filter(self, batch: Batch, findings: list[Finding]) -> tuple[Verdicts, list[Finding]]:
        """Verdicts from the words and the neighbours alone."""
        evidence = self.gather(batch, None, findings + self._overrides.find_words(batch))
        verdicts = self._decide(batch, evidence, narrow=True)
        return verdicts, self._explain(batch, evidence, verdicts.voices, None)

    def gather(self, batch: Batch, context: Context | None, findings: list[Finding]) -> Evidence:
        """The features of every sentence; the filter's, where there is no `context`."""
        narrow = context is None
        replaced = stand_ins(batch, [finding for finding in findings if finding.overridden])
        if context is None:
            context = self._encoder.read(
                self._encoder.vocabulary.codes(batch), batch.bounds, narrow=True
            )
        if replaced:
            context = self._reread(batch, context, replaced, narrow=narrow)
        logits = context.sentences
        found = {features.WORDS: features.word_features(logits)}
        if self._is_accurate:
            logits = self._accurate.read(batch, replaced)
            found[features.TRANSFORMER] = features.word_features(logits)[1:]
        found[features.NEIGHBOURS] = features.neighbour_features(batch, logits)
        found[features.LONE] = features.lone_features(batch, logits)
        quoted, cues = quoted_words(batch), context.words[:, CUE]
        found[features.QUOTATIONS] = features.quotation_features(batch, quoted, cues)
        clues, attribution = without_vetoed(findings), Attribution(batch)
        if not narrow:
            attribution.apply(clues)
            found |= features.clue_features(batch, clues)
        return Evidence(context, clues, [f for f in findings if f.is_veto], found, attribution)

    def _reread(
        self, batch: Batch, context: Context, replaced: dict[int, str], *, narrow: bool
    ) -> Context:
        codes = self._encoder.vocabulary.codes(batch)
        codes[list(replaced)] = list(map(self._encoder.vocabulary.code, replaced.values()))
        reread = self._encoder.read(codes, batch.bounds, narrow=narrow)
        # A loaded stand-in must not turn the plain words beside it into cues.
        reread.words[:, CUE] = np.minimum(reread.words[:, CUE], context.words[:, CUE])
        return reread

    def logits(self, batch: Batch, evidence: Evidence, *, narrow: bool) -> np.ndarray:
        model = self._models.get(VerdictModel)
        logits = model.logits(variant(narrow=narrow, accurate=self._is_accurate), evidence.features)
        return logits + model.adjustment(evidence.context, batch.bounds, narrow=narrow)

    def _decide(self, batch: Batch, evidence: Evidence, *, narrow: bool) -> Verdicts:
        logits = self.logits(batch, evidence, narrow=narrow)
        if forced := [clue.words.start for clue in evidence.clues if clue.overridden]:
            sentences = batch.sentence_of[forced]
            logits[0, sentences] = np.maximum(logits[0, sentences], FORCED_LOGIT)
        is_quotation = evidence.features[features.QUOTATIONS][0] == 1
        logits[1, is_quotation] = np.minimum(logits[1, is_quotation], QUOTED_LOGIT)
        anyone, writer = (values.round(6) for values in scores(logits))
        is_writers = writer >= self._settings.writer_threshold
        voices = _VOICES[(anyone >= self._settings.threshold) * (1 + is_writers)]
        return Verdicts(anyone.tolist(), writer.tolist(), voices.tolist())

    def _explain(
        self,
        batch: Batch,
        evidence: Evidence,
        voices: list[str],
        polarities: list[str | None] | None,
    ) -> list[Finding]:
        grouped = explain.by_sentence(batch, evidence.clues)
        grouped = {s: clues for s, clues in grouped.items() if voices[s] != "objective"}
        kept = [clue for clues in grouped.values() for clue in clues]
        unexplained = np.ones(batch.sentence_count, bool)
        unexplained[list(grouped)] = False
        known = kept + evidence.vetoes
        words, is_filler = evidence.context.words, self._is_filler[evidence.context.rows]
        cues = explain.cue_findings(batch, words, is_filler, voices, known, unexplained)
        if not known and polarities is None:
            return cues
        if polarities is not None:
            evidence.attribution.apply(cues)
            _share_polarities(cues, polarities)
        for sentence, clues in explain.by_sentence(batch, kept + cues).items():
            explain.align_voices(clues, voices[sentence])
        return sorted(known + cues, key=Finding.order)


def _share_polarities(cues: list[Finding], polarities: list[str | None]) -> None:
    """A cue takes the polarity of an adjective inside it, and gives its own to its other words."""
    for cue in cues:
        decided = (
            polarities[word] for word in cue.words if polarities[word] not in (None, "neutral")
        )
        cue.polarity = next(decided, cue.polarity)
        for word in cue.words:
            polarities[word] = polarities[word] or cue.polarity
