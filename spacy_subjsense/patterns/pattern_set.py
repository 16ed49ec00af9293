"""Selected patterns with their figures: the part that tagging loads."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from ..storage import Part
from .notation import notation
from .pattern_file import Figures, read_patterns, write_patterns
from .templates import TEMPLATES, Pattern, anchor_lemma
from .trees import MatcherPattern, matcher_pattern


@dataclass(frozen=True)
class PatternSet(Part):
    FILE = "patterns.tsv"

    figures: dict[Pattern, Figures]
    """In the order of the file."""

    @classmethod
    def ranked(cls, figures: Mapping[Pattern, Figures]) -> Self:
        """In the order for review: subjective before objective, the surest and commonest first."""

        def rank(item: tuple[Pattern, Figures]) -> tuple[bool, float, int, Pattern]:
            pattern, (precision, frequency, subjective) = item
            return not subjective, -precision, -frequency, pattern

        return cls(dict(sorted(figures.items(), key=rank)))

    def __len__(self) -> int:
        return len(self.figures)

    @cached_property
    def anchor_lemmas(self) -> frozenset[str]:
        return frozenset(map(anchor_lemma, self.figures))

    def where(
        self, *, subjective: bool = True, min_frequency: int = 0, min_precision: float = 0.0
    ) -> Self:
        """The subjective patterns, or the objective ones, that reach both thresholds."""
        return type(self)(
            {
                pattern: figures
                for pattern, figures in self.figures.items()
                if figures.subjective == subjective
                and figures.frequency >= min_frequency
                and figures.precision >= min_precision
            }
        )

    def extended_by(self, learned: "PatternSet") -> Self:
        """Both sets. The learned patterns come first, and win where both have a pattern."""
        kept = {p: figures for p, figures in self.figures.items() if p not in learned.figures}
        return type(self)(learned.figures | kept)

    def to_dependency_patterns(self) -> dict[str, list[MatcherPattern]]:
        """The subjective patterns by notation, each ready for `DependencyMatcher.add`.

        A match's first token is the anchor; the node named "slot" is what the pattern extracts.
        """
        exported: dict[str, list[MatcherPattern]] = {}
        for pattern in self.where(subjective=True).figures:
            template = TEMPLATES[pattern.template]
            lemmas = dict(zip(template.fields, pattern.lemmas, strict=True))
            variants = [matcher_pattern(tree, lemmas) for tree in template.variants]
            exported.setdefault(notation(pattern), []).extend(variants)
        return exported

    def to_bytes(self) -> bytes:
        return write_patterns(self.figures).encode()

    @classmethod
    def from_bytes(cls, data: bytes, origin: str) -> Self:
        return cls(read_patterns(data, origin))

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Read a pattern file, or the one in a models folder."""
        path = Path(path).expanduser()
        path = path / cls.FILE if path.is_dir() else path
        return cls.from_bytes(path.read_bytes(), str(path))
