"""What the page shows: sentences cut into plain and marked pieces."""

from dataclasses import dataclass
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


def _pieces(row: Row, prose: Prose) -> list[str | Mark]:
    groups: list[tuple[int, int, list[Row]]] = []
    for clue in sorted(row["clues"], key=lambda clue: clue["start"]):
        if groups and _continues(clue, *groups[-1][1:], prose):
            start, end, clues = groups.pop()
            groups.append((start, max(end, clue["end"]), [*clues, clue]))
        else:
            groups.append((clue["start"], clue["end"], [clue]))
    pieces: list[str | Mark] = []
    place = row["start"]
    for start, end, clues in groups:
        pieces += [prose.excerpt(place, start), _mark(prose.excerpt(start, end), clues)]
        place = end
    return [*pieces, prose.excerpt(place, row["end"])]


def _continues(clue: Row, end: int, earlier: list[Row], prose: Prose) -> bool:
    """Whether a clue overlaps those before it, or makes one phrase with them, as in "not good"."""
    if clue["start"] < end:
        return True
    clues = [*earlier, clue]
    return (
        not prose.excerpt(end, clue["start"]).strip()
        and len({(each["voice"], each["holder"]) for each in clues}) == 1
        and not {"positive", "negative"} <= {each["polarity"] for each in clues}
    )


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
