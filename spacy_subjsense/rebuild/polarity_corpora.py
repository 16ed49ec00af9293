"""The labelled and raw text that the polarity models learn from, parsed and cached."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from ..corpora import training
from .workspace import Workspace

RAW_SENTENCES = {"amazon": 9000, "opinrank": 4000, "sentfin": 1000}
LONGEST_RAW_SENTENCE = 160
SEEN_BY_ENCODER = 260
"""The encoder learned from DMASTE's reviews of fewer characters than this."""
QUANTIFIERS = frozenset({"few", "little", "old", "simple"})
"""Inside an opinion such as "a little flimsy" these seldom carry its polarity."""
DIAASQ_POLARITIES = {"pos": "positive", "neg": "negative"}

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![.!?])|\n+")


@dataclass(frozen=True)
class Excerpt:
    """A sentence between its neighbours, and what is known of the adjective marked in it."""

    text: str
    start: int = 0
    end: int = 0
    polarity: str | None = None
    before: str = ""
    after: str = ""
    source: str = ""
    stars: float | None = None


def read_adjectives(path: Path) -> list[Excerpt]:
    """An `adjectives*.jsonl.gz` file."""
    return [
        Excerpt(
            row["text"],
            row["start"],
            row["end"],
            row["polarity"],
            before=row.get("before", ""),
            after=row.get("after", ""),
            source="adjectives",
        )
        for row in training.read_jsonl(path)
    ]


def read_written(path: Path) -> list[Excerpt]:
    uses = training.read_written_adjectives(path)
    return [Excerpt(use.text, use.start, use.end, use.polarity, source="written") for use in uses]


def adjective_forms(data: Path) -> dict[str, str]:
    """The lemma of each form that `adjectives.jsonl.gz` marks."""
    rows = training.read_jsonl(data / "adjectives.jsonl.gz")
    return {row["text"][row["start"] : row["end"]].lower(): row["lemma"] for row in rows}


def read_dmaste(path: Path, forms: dict[str, str]) -> list[Excerpt]:
    """The sided opinions of at most three words that hold one context-dependent adjective."""
    excerpts = []
    for review in training.read_jsonl(path):
        text = review["text"]
        sided = (o for o in review["opinions"] if o["opinion"] and o["polarity"] != "neutral")
        for (start, end), polarity in {tuple(o["opinion"]): o["polarity"] for o in sided}.items():
            words = list(re.finditer(r"\S+", text[start:end]))
            found = [w for w in words if forms.get(w[0].lower(), "few") not in QUANTIFIERS]
            if len(words) <= 3 and len(found) == 1:
                first, last = start + found[0].start(), start + found[0].end()
                source = "dmaste" if len(text) >= SEEN_BY_ENCODER else "short dmaste"
                excerpts.append(_around(text, first, last, polarity=polarity, source=source))
    return excerpts


def _around(text: str, start: int, end: int, **known: Any) -> Excerpt:
    cuts = [0, *(gap.end() for gap in _SENTENCE_END.finditer(text)), len(text)]
    n = sum(cut <= start for cut in cuts) - 1
    return Excerpt(
        text[cuts[n] : cuts[n + 1]].rstrip(),
        start - cuts[n],
        end - cuts[n],
        before=text[cuts[max(n - 1, 0)] : cuts[n]].strip(),
        after=text[cuts[n + 1] : cuts[min(n + 2, len(cuts) - 1)]].strip(),
        **known,
    )


def sample_raw(data: Path, forms: dict[str, str]) -> list[Excerpt]:
    """Short sentences of reviews and headlines that hold a context-dependent adjective."""
    wanted = sorted(form for form, lemma in forms.items() if lemma not in QUANTIFIERS)
    adjective = re.compile(rf"\b({'|'.join(wanted)})\b", re.IGNORECASE)
    rng = random.Random(0)
    excerpts: list[Excerpt] = []
    for name, count in RAW_SENTENCES.items():
        docs = list(training.read_jsonl(data / f"raw/{name}.jsonl.gz"))
        rng.shuffle(docs)
        found: dict[str, Excerpt] = {}
        for doc in docs:
            for match in adjective.finditer(doc["text"]):
                excerpt = _around(doc["text"], *match.span(), source=name, stars=doc.get("stars"))
                if len(excerpt.text) <= LONGEST_RAW_SENTENCE:
                    found[excerpt.text] = excerpt
            if len(found) >= count:
                break
        excerpts += found.values()
    return excerpts


def diaasq_threads(data: Path) -> Iterator[dict[str, Any]]:
    for split in ("train", "valid", "test"):
        yield from srsly.read_gzip_json(data / f"diaasq-zh/{split}.json.gz")  # type: ignore[misc]


def read_diaasq(data: Path, adjectives: Sequence[str]) -> list[Excerpt]:
    """The opinions that end in an adjective, where the thread uses them once and in one way.

    A comparison is labelled once for each side, and so drops out.
    """
    adjective = re.compile(f"({'|'.join(adjectives)})(?=[了的啊]?$|一?[点些])")
    excerpts = []
    for thread in diaasq_threads(data):
        texts = [post.replace(" ", "") for post in thread["sentences"]]
        labels: dict[str, set[str]] = {}
        for *_, polarity, _, _, opinion in thread["triplets"]:
            labels.setdefault(opinion.replace(" ", ""), set()).add(polarity)
        for opinion, (polarity, *others) in labels.items():
            match = adjective.search(opinion)
            posts = [post for post in texts for _ in range(post.count(opinion))]
            if match and len(posts) == 1 and not others and polarity in DIAASQ_POLARITIES:
                start, end = (posts[0].index(opinion) + place for place in match.span())
                label = DIAASQ_POLARITIES[polarity]
                excerpts.append(Excerpt(posts[0], start, end, label, source="diaasq"))
    return excerpts


@cache
def pipeline(lang: str) -> Language:
    return spacy.load(f"{lang}_core_web_sm", exclude=["ner"])


def parse(space: Workspace, lang: str, excerpts: Sequence[Excerpt]) -> list[Doc]:
    """One Doc an excerpt. Only the neighbours' words are read, so they are not parsed."""
    texts = [(excerpt.before, excerpt.text, excerpt.after) for excerpt in excerpts]
    stored = space.cached(f"polarity-{lang}", lambda: _parse(pipeline(lang), texts), inputs=texts)
    return list(DocBin().from_bytes(stored).get_docs(spacy.blank(lang).vocab))


def _parse(nlp: Language, texts: Sequence[tuple[str, str, str]]) -> bytes:
    docs = DocBin()
    parsed = nlp.pipe((text for _, text, _ in texts), batch_size=64)
    for (before, _, after), doc in zip(texts, parsed, strict=True):
        parts = [part for part in (_flat(nlp, before), doc, _flat(nlp, after)) if len(part)]
        docs.add(Doc.from_docs(parts, False, exclude=["tensor"]))  # type: ignore[call-arg]
    return docs.to_bytes()


def _flat(nlp: Language, text: str) -> Doc:
    """One sentence whose words all hang from the first."""
    tokens = nlp.make_doc(text)
    words, spaces = [t.text for t in tokens], [bool(t.whitespace_) for t in tokens]
    return Doc(nlp.vocab, words, spaces, heads=[0] * len(words), deps=["dep"] * len(words))
