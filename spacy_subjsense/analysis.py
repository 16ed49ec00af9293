"""The stages in order, over one batch. Nothing here knows of extensions or files."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from .batch import Batch
from .context.encoder import Context, Encoder
from .findings import Candidates, Finding, Uses, Verdicts
from .models import Models
from .overrides import Overrides
from .settings import Settings

if TYPE_CHECKING:
    from .patterns.stage import PatternStage
    from .polarity.stage import PolarityStage
    from .senses.stage import SenseStage
    from .sentences.stage import SentenceStage
    from .wsd.stage import WsdStage


@dataclass
class Analysis:
    """What is known about a batch so far."""

    batch: Batch
    context: Context | None = None
    candidates: Candidates | None = None
    uses: Uses | None = None
    findings: list[Finding] = field(default_factory=list)
    polarities: list[str | None] | None = None
    verdicts: Verdicts | None = None

    def replace_findings(self, kinds: tuple[str, ...], findings: list[Finding]) -> None:
        kept = [finding for finding in self.findings if finding.kind not in kinds]
        self.findings = sorted(kept + findings, key=Finding.order)


class Analyzer:
    """Runs a stage by its name. Each stage is imported and loaded on its first use."""

    def __init__(self, lang: str, settings: Settings, models: Models, overrides: Overrides) -> None:
        self.lang = lang
        self.settings = settings
        self.models = models
        self.overrides = overrides

    def wsd(self, analysis: Analysis) -> None:
        analysis.candidates = self._wsd(analysis.batch, self._context(analysis))

    def senses(self, analysis: Analysis) -> None:
        assert analysis.candidates is not None
        analysis.uses, found = self._senses(
            analysis.batch, self._context(analysis), analysis.candidates
        )
        analysis.replace_findings(("sense", "context"), found)

    def patterns(self, analysis: Analysis) -> None:
        analysis.replace_findings(("pattern",), self._patterns(analysis.batch, analysis.uses))

    def polarity(self, analysis: Analysis) -> None:
        analysis.replace_findings(("collocation",), [])
        context = self._context(analysis) if self.lang == "en" else None
        priors = self._senses.polarities(analysis.uses) if analysis.uses else None
        analysis.polarities, found = self._polarity(
            analysis.batch, context, priors, analysis.findings
        )
        analysis.replace_findings(("collocation",), found)

    def sentences(self, analysis: Analysis) -> None:
        assert analysis.polarities is not None
        analysis.verdicts, analysis.findings = self._sentences.judge(
            analysis.batch, self._context(analysis), analysis.findings, analysis.polarities
        )

    def filter(self, analysis: Analysis) -> None:
        kept = [finding for finding in analysis.findings if finding.kind != "context"]
        analysis.verdicts, analysis.findings = self._sentences.filter(analysis.batch, kept)

    def _context(self, analysis: Analysis) -> Context:
        if analysis.context is None:
            encoder, batch = self.models.get(Encoder), analysis.batch
            analysis.context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)
        return analysis.context

    @cached_property
    def _wsd(self) -> "WsdStage":
        from .wsd.stage import WsdStage

        return WsdStage(self.models, self.settings.domains)

    @cached_property
    def _senses(self) -> "SenseStage":
        from .senses.stage import SenseStage

        return SenseStage(self.models, self.overrides)

    @cached_property
    def _patterns(self) -> "PatternStage":
        from .patterns.stage import PatternStage

        return PatternStage(self.models, self.overrides)

    @cached_property
    def _polarity(self) -> "PolarityStage":
        from .polarity.stage import PolarityStage

        return PolarityStage(self.lang, self.models, self.overrides)

    @cached_property
    def _sentences(self) -> "SentenceStage":
        from .sentences.stage import SentenceStage

        return SentenceStage(self.models, self.overrides, self.settings)
