"""The MPQA 2.0 corpus (Wiebe, Wilson and Cardie 2005), for measuring. Users bring their copy."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc


@dataclass(frozen=True)
class Annotation:
    start: int
    end: int
    kind: str
    attributes: dict[str, str]

    @property
    def is_subjective(self) -> bool:
        """The rule in section 5 of the corpus's README, ignoring those with no intensity."""
        intensity = self.attributes.get("intensity", "")
        if self.kind == "direct-subjective":
            substantial = "insubstantial" not in self.attributes
            return intensity not in ("", "low", "neutral") and substantial
        return self.kind == "expressive-subjectivity" and intensity not in ("", "low")


@dataclass(frozen=True)
class Document:
    name: str
    text: str
    sentences: list[tuple[int, int]]
    annotations: list[Annotation]

    @property
    def expressions(self) -> list[Annotation]:
        return [annotation for annotation in self.annotations if annotation.is_subjective]

    @property
    def labels(self) -> list[bool]:
        """Whether each sentence is subjective."""
        expressions = self.expressions
        return [any(start <= e.start < end for e in expressions) for start, end in self.sentences]


def read_split(corpus: Path, dev_list: Path) -> tuple[list[Document], list[Document]]:
    """The documents to tune on, and the rest of the original subset, to report on."""
    dev = dev_list.read_text("utf-8").split()
    names = (corpus / "doclist.mpqaOriginalSubset").read_text("utf-8").split()
    return (
        [read_document(corpus, name) for name in dev],
        [read_document(corpus, name) for name in names if name not in dev],
    )


def read_document(corpus: Path, name: str) -> Document:
    # The offsets count bytes, and Latin-1 gives one character a byte.
    text = (corpus / "docs" / name).read_bytes().decode("latin-1")
    folder = corpus / "man_anns" / name
    sentences = sorted({(a.start, a.end) for a in _read(folder / "gatesentences.mpqa.2.0")})
    return Document(name, text, sentences, list(_read(folder / "gateman.mpqa.lre.2.0")))


def _read(path: Path) -> Iterator[Annotation]:
    for line in path.read_text("latin-1").split("\n"):
        if line.strip() and not line.startswith("#"):
            _, offsets, _, kind, *rest = line.split("\t")
            start, end = map(int, offsets.split(","))
            attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', " ".join(rest)))
            yield Annotation(start, end, kind.strip().removeprefix("GATE_"), attributes)


def doc_of_sentences(nlp: Language, sentences: Sequence[str]) -> Doc:
    """An unparsed Doc with exactly these sentences, joined by spaces, for a parser to keep."""
    parts = [nlp.make_doc(re.sub(r"\s+", " ", text).strip() or "-") for text in sentences]
    return Doc(
        nlp.vocab,
        words=[token.text for part in parts for token in part],
        spaces=[bool(t.whitespace_) or t.i == len(part) - 1 for part in parts for t in part],
        sent_starts=[token.i == 0 for part in parts for token in part],
    )


def character_places(sentence: str) -> list[int]:
    """For each offset into a corpus sentence, the offset once `doc_of_sentences` has tidied it."""
    places, place = [], 0
    for before, character in zip(f" {sentence}", sentence, strict=False):
        places.append(place)
        place += not (character.isspace() and before.isspace())
    return [*places, place]
