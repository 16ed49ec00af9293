"""Tagged Docs as one dict a sentence."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from .components import records
from .corpora.prose import Prose
from .errors import SetupError

if TYPE_CHECKING:
    from spacy.tokens import Doc

Row = dict[str, Any]

VERDICT_FIELDS = (
    "sentence", "start", "end", "voice", "is_subjective", "subjectivity", "writer_subjectivity",
)  # fmt: skip
CLUE_FIELDS = ("clues", "polarity", "holders", "targets")
"""What stands for the clues in a flat row."""
DIGITS = 6


def to_rows(docs: "Doc | Iterable[Doc | tuple[Doc, Any]]", *, flat: bool = True) -> Iterator[Row]:
    """One dict a sentence, ready for a DataFrame. `doc` numbers the Docs from 0.

    The pairs of `nlp.pipe(..., as_tuples=True)` bring their contexts along as columns. With
    `flat=False`, `clues` is a list of dicts. Sentences of whitespace alone are left out.
    """
    from spacy.tokens import Doc

    for number, item in enumerate([docs] if isinstance(docs, Doc) else docs):
        doc, context = item if isinstance(item, tuple) else (item, {})
        if not isinstance(doc, Doc):
            raise SetupError(
                f"to_rows takes tagged Docs, not {type(doc).__name__}. Pass nlp.pipe(texts)."
            )
        columns = context if isinstance(context, Mapping) else {"context": context}
        columns = apart_from(("doc", *VERDICT_FIELDS, *CLUE_FIELDS), columns)
        for row in sentence_rows(doc, Prose.unchanged(doc.text)):
            yield {"doc": number, **(flatten(row) if flat else row), **columns}


def sentence_rows(doc: "Doc", prose: Prose) -> Iterator[Row]:
    """The rows of a Doc that was made from `prose.text`, with offsets into the original.

    This reads the stored records and not the extensions, which would cost more than the filter.
    """
    text = prose.text
    if not text.strip():
        return
    has_bounds = len(doc) == 1 or doc.has_annotation("SENT_START")
    for sentence in doc.sents if has_bounds else [doc[:]]:
        first, last = sentence.start_char, sentence.end_char
        words = text[first:last].lstrip()
        if not words:
            continue
        record = records.sentence_record(doc, first, last)
        if record is None or record.voice is None:
            raise SetupError(
                f'The sentence {words[:40]!r} has no verdict. Run a pipeline with "subjsense" or '
                '"subjsense_filter" over it, and save Docs with DocBin(store_user_data=True).'
            )
        start, end = prose.place(last - len(words), last - len(words) + len(words.rstrip()))
        yield {
            "sentence": prose.excerpt(start, end),
            "start": start,
            "end": end,
            "voice": record.voice,
            "is_subjective": record.voice != "objective",
            "subjectivity": record.subjectivity,
            "writer_subjectivity": record.writer_subjectivity,
            "clues": [_clue(clue, first, prose) for clue in records.shown_clues(doc, first)],
        }


def _clue(clue: records.ClueRecord, origin: int, prose: Prose) -> Row:
    def words(offsets: records.Offsets | None) -> str | None:
        # A Doc that was sliced from a longer one may have left a holder behind.
        if offsets is None or origin + offsets[0] < 0 or origin + offsets[1] > len(prose.text):
            return None
        return " ".join(prose.text[origin + offsets[0] : origin + offsets[1]].split())

    start, end = prose.place(origin + clue.offsets[0], origin + clue.offsets[1], markup=False)
    text, sources = words(clue.offsets), [words(source) for source in clue.sources]
    return {
        "text": text,
        "start": start,
        "end": end,
        "kind": clue.kind,
        "evidence": clue.evidence or text,
        "score": round(clue.score, DIGITS),
        "polarity": clue.polarity,
        "voice": clue.voice,
        "holder": sources[-1] if sources else None,
        "target": words(clue.target),
        "sources": [source for source in sources if source],
    }


def flatten(row: Row) -> Row:
    """The row with `CLUE_FIELDS`, all strings, in the place of its list of clues."""
    clues = row["clues"]
    signs = {clue["polarity"] for clue in clues} & {"positive", "negative"}
    summary = {
        "clues": _joined(clues, "text"),
        "polarity": "mixed" if len(signs) > 1 else "".join(signs),
        "holders": _joined(clues, "holder"),
        "targets": _joined(clues, "target"),
    }
    items = list(row.items())
    after = list(row).index("clues") + 1
    return dict([*items[:after], *summary.items(), *items[after:]])


def _joined(clues: list[Row], field: str) -> str:
    return "; ".join(dict.fromkeys(clue[field] for clue in clues if clue[field]))


def apart_from(ours: Collection[str], columns: Mapping[str, Any]) -> Row:
    """A user's columns, with `input_` before any name that is also one of ours."""
    renamed = {}
    for name, value in columns.items():
        if name in ours:
            name = f"input_{name}"
            while name in columns:
                name = f"input_{name}"
        renamed[name] = value
    return renamed
