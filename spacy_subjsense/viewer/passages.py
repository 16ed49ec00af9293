"""What the page shows: sentences cut into plain and marked pieces."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..corpora.prose import END, Prose, count_lines
from ..rows import Row, sentence_rows
from ..senses.lookup import get_sense

if TYPE_CHECKING:
    from spacy.tokens import Doc

WRITER, UNNAMED = "The writer", "Someone unnamed"
_EVIDENCE = {"pattern": "Pattern", "collocation": "Collocation", "context": "Context"}


@dataclass(frozen=True)
class Mark:
    """One clue, or several that overlap or touch."""

    text: str
    polarity: str
    holder: str
    target: str
    details: list[tuple[str, str]]


@dataclass(frozen=True)
class Sentence:
    pieces: list[str | Mark]
    voice: str
    subjectivity: float
    writer_subjectivity: float

    @property
    def marks(self) -> list[Mark]:
        return [piece for piece in self.pieces if isinstance(piece, Mark)]

    @property
    def voice_if_subjective(self) -> str:
        """Whose it is when the slider lets it through."""
        if self.voice != "objective":
            return self.voice
        return "writer" if self.writer_subjectivity >= self.subjectivity else "reported"


@dataclass(frozen=True)
class Passage:
    heading: str
    label: str
    paragraphs: list[list[Sentence]]


def passage(doc: "Doc", prose: Prose, heading: str = "", label: str = "") -> Passage:
    paragraphs: list[list[Sentence]] = []
    end = prose.offset
    for row in sentence_rows(doc, prose):
        if not paragraphs or _parts_paragraphs(prose, end, row["start"]):
            paragraphs.append([])
        scores = row["subjectivity"], row["writer_subjectivity"]
        paragraphs[-1].append(Sentence(_pieces(row, prose), row["voice"], *scores))
        end = row["end"]
    return Passage(heading, label, paragraphs)


def _parts_paragraphs(prose: Prose, start: int, end: int) -> bool:
    gap = (prose.masked or prose.original)[start - prose.offset : end - prose.offset]
    return END in gap or count_lines(gap) > 1


@dataclass
class _Run:
    """The clues of one mark, while they are gathered."""

    start: int
    end: int
    clues: list[Row] = field(default_factory=list)
    speakers: set[tuple[str, str | None]] = field(default_factory=set)
    polarities: set[str | None] = field(default_factory=set)

    def takes(self, clue: Row, prose: Prose) -> bool:
        """Whether a clue overlaps these, or makes one phrase with them, as in "not good"."""
        return clue["start"] < self.end or (
            not prose.excerpt(self.end, clue["start"]).strip()
            and self.speakers == {(clue["voice"], clue["holder"])}
            and not {"positive", "negative"} <= {*self.polarities, clue["polarity"]}
        )

    def add(self, clue: Row) -> None:
        self.end = max(self.end, clue["end"])
        self.clues.append(clue)
        self.speakers.add((clue["voice"], clue["holder"]))
        self.polarities.add(clue["polarity"])


def _pieces(row: Row, prose: Prose) -> list[str | Mark]:
    runs: list[_Run] = []
    for clue in sorted(row["clues"], key=lambda clue: clue["start"]):
        if not runs or not runs[-1].takes(clue, prose):
            runs.append(_Run(clue["start"], clue["end"]))
        runs[-1].add(clue)
    pieces: list[str | Mark] = []
    place = row["start"]
    for run in runs:
        pieces.append(prose.excerpt(place, run.start))
        pieces.append(_mark(prose.excerpt(run.start, run.end), run.clues))
        place = run.end
    return [*pieces, prose.excerpt(place, row["end"])]


def _mark(text: str, clues: list[Row]) -> Mark:
    clues = sorted(clues, key=lambda clue: -clue["score"])
    signed = (clue["polarity"] for clue in clues if clue["polarity"] in ("positive", "negative"))
    polarity = next(signed, "neutral")
    target = next((clue["target"] for clue in clues if clue["target"]), "")
    best = clues[0]
    holder = WRITER if best["voice"] == "writer" else best["holder"] or UNNAMED
    details = [*map(_evidence, clues), ("Polarity", polarity), ("Holder", holder)]
    if len(best["sources"]) > 1:
        details.append(("According to", " → ".join(best["sources"][:-1])))
    if target:
        details.append(("Target", target))
    return Mark(text, polarity, holder, target, details)


def _evidence(clue: Row) -> tuple[str, str]:
    evidence, score = clue["evidence"], f"({clue['score']:.2f})"
    if clue["kind"] == "sense":
        return "Sense", f"{evidence}: {', '.join(get_sense(evidence).lemmas[:4])} {score}"
    return _EVIDENCE[clue["kind"]], f"{evidence} {score}"
