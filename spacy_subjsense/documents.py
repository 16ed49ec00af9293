"""Makes Docs from users' records, a batch at a time and in bounded memory."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import NamedTuple, TypeVar

import numpy as np
from spacy import attrs
from spacy.language import Language
from spacy.pipeline import Lemmatizer
from spacy.tokens import Doc

from .corpora.prose import BREAK, Prose
from .corpora.record import Record

T = TypeVar("T")

KEPT_STRINGS = 60_000
"""How many new strings stay for good. They are the common words, which the tokenizer caches."""

_BREAKS = re.compile(BREAK)
# The sentencizer gives an opening quotation mark to the sentence before, and starts a sentence at
# the "she" of `"Why?" she asked`.
_AFTER_STOP = re.compile(r"""[.!?](?:["”’')\]]* (["“‘'(\[]+)(?=\w)|["”’')]+ (?=[a-z]))""")


class Tagged(NamedTuple):
    record: Record
    prose: Prose
    doc: Doc


class Annotator:
    """Runs a pipeline over batches. The Docs last only as long as the job that reads them."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        self._most_strings = len(nlp.vocab.strings) + KEPT_STRINGS
        self._is_full = False
        nlp.tokenizer.max_cache_size = KEPT_STRINGS  # type: ignore[union-attr]

    def run(self, job: Callable[[list[Tagged]], T], records: Sequence[Record]) -> T:
        # The tokenizer caches nothing inside a memory zone, so the first batches run outside one.
        self._is_full = self._is_full or len(self.nlp.vocab.strings) > self._most_strings
        with forgetting(self.nlp) if self._is_full else nullcontext():
            return job(annotate(self.nlp, records))


@contextmanager
def forgetting(nlp: Language) -> Iterator[None]:
    """A memory zone that also empties the lemmatizer's cache, which spaCy never bounds."""
    with nlp.memory_zone():
        yield
    for _, component in nlp.pipeline:
        if isinstance(component, Lemmatizer):
            component.cache.clear()


def annotate(nlp: Language, records: Sequence[Record]) -> list[Tagged]:
    needs_parse = "sentencizer" not in nlp.pipe_names or "parser" in nlp.pipe_names
    tagged = []
    for record in records:
        prose = record.prose()
        if record.doc is None:
            doc = nlp.make_doc(prose.text)
            _preset_sentences(doc, prose.text, quotations=not needs_parse)
        else:
            doc = Doc(nlp.vocab).from_bytes(record.doc)
        tagged.append(Tagged(record, prose, doc))
    is_ready = [needs_parse and r.doc is not None and _is_parsed(doc) for r, _, doc in tagged]
    others = [name for name in nlp.pipe_names if not name.startswith("subjsense")]
    for ready, skipped in ((False, []), (True, others)):
        docs = [item.doc for item, state in zip(tagged, is_ready, strict=True) if state == ready]
        if docs:
            list(nlp.pipe(docs, batch_size=len(docs), disable=skipped))
    return tagged


def _is_parsed(doc: Doc) -> bool:
    return all(map(doc.has_annotation, ("DEP", "TAG", "POS", "LEMMA")))


def _preset_sentences(doc: Doc, text: str, *, quotations: bool) -> None:
    """Fix the sentence starts that layout and punctuation settle. The pipeline finds the rest."""
    breaks = [found.start() for found in _BREAKS.finditer(text)] if BREAK in text else []
    stops = list(_AFTER_STOP.finditer(text)) if quotations else []
    if not breaks and not stops:
        return
    places = doc.to_array(attrs.IDX).view(np.int64)
    starts = np.zeros(len(doc) + 1, np.int64)
    for stop in stops:
        first, opening, word = places.searchsorted([stop.start(), stop.start(1), stop.end()])
        # A full stop that is no token of its own ends an abbreviation.
        if first < len(places) and places[first] == stop.start():
            starts[word] = -1
            if stop[1]:
                starts[opening] = 1
    spaces = places.searchsorted(breaks)
    starts[spaces], starts[spaces + 1] = -1, 1
    starts[0] = 1
    doc.from_array([attrs.SENT_START], starts[:-1].view(np.uint64))  # type: ignore[arg-type]
