"""Renders passages through the template. Everything from the user is escaped there."""

import html
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..corpora.inputs import Paths, Reading, read_documents
from ..corpora.outputs import encoded, open_output
from ..corpora.prose import Prose
from ..errors import InputError, SetupError
from ..pipeline import Pipeline
from ..workers import map_batches
from .passages import Passage, passage

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from ..documents import Tagged

LONGEST_PAGE = 5_000_000
"""In characters of text: several books, and about as much as a browser shows smoothly."""
TITLE = "Subjectivity"


@dataclass(frozen=True)
class Page:
    """Shows itself as the last value of a notebook's cell."""

    html: str = field(repr=False)

    def save(self, path: str | Path) -> None:
        with open_output(path) as file:
            file.write(encoded(self.html))

    def _repr_html_(self) -> str:
        # A frame keeps our styles and the notebook's apart, and lets several pages share it.
        return (
            f'<iframe srcdoc="{html.escape(self.html)}" sandbox="allow-scripts" title="{TITLE}" '
            'style="width: 100%; height: 34rem; border: 0; resize: vertical"></iframe>'
        )


def view(docs: "Doc | Iterable[Doc]", *, title: str = TITLE, threshold: float = 0.5) -> Page:
    """The page for tagged Docs. `threshold` is where the slider starts: give the pipeline's."""
    from spacy.tokens import Doc

    passages = []
    for doc in [docs] if isinstance(docs, Doc | str) else docs:
        if not isinstance(doc, Doc):
            raise SetupError(
                f"view takes tagged Docs, not {type(doc).__name__}. Pass nlp(text), or for a "
                "sentence, span.as_doc(copy_user_data=True)."
            )
        passages.append(passage(doc, Prose.unchanged(doc.text)))
    return _render(passages, title, threshold)


def view_files(
    paths: Paths,
    pipeline: Pipeline | None = None,
    *,
    title: str = TITLE,
    reading: Reading | None = None,
    processes: int = 1,
) -> Page:
    """The page for users' files, each under its name."""
    pipeline, records, size = pipeline or Pipeline(), [], 0
    for record in read_documents(paths, reading):
        records.append(record)
        if (size := size + len(record.text)) > LONGEST_PAGE:
            raise InputError(
                f"One page holds up to {LONGEST_PAGE:,} characters, and {record.file} takes it "
                "past that. View fewer files, or use `subjsense tag`."
            )
    passages = list(chain(*map_batches(_passages, records, pipeline, processes)))
    return _render(passages, title, pipeline.threshold)


def _passages(batch: list["Tagged"]) -> list[Passage]:
    passages = []
    for record, prose, doc in batch:
        cells = [f"{k}: {str(v)[:60]}" for k, v in record.columns.items() if v not in (None, "")]
        label = "" if record.running else " · ".join([f"line {record.line}", *cells[:8]])
        passages.append(passage(doc, prose, record.file, label))
    return passages


def _render(passages: list[Passage], title: str, threshold: float) -> Page:
    sentences = [s for each in passages for paragraph in each.paragraphs for s in paragraph]
    by_holder: dict[str, list[object]] = {}
    for number, sentence in enumerate(sentences):
        for mark in sentence.marks:
            by_holder.setdefault(mark.holder.casefold(), []).append((number, mark))
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    return Page(
        templates.get_template("page.html").render(
            title=title,
            threshold=threshold,
            passages=passages,
            counts=Counter(sentence.voice for sentence in sentences),
            opinions=list(chain(*by_holder.values())),
            numbers=count(),
        )
    )
