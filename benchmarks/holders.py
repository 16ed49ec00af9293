"""Holders and targets on our own sentences, on MPQA and on the cases, and their speed."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_subjsense.attribution.attribute import attribute
from spacy_subjsense.attribution.quotations import quoted_words
from spacy_subjsense.batch import Batch
from spacy_subjsense.corpora import mpqa
from spacy_subjsense.corpora.training import read_tsv
from spacy_subjsense.findings import Finding

from . import arguments
from .parsed import mpqa_passages, parse_passages
from .timing import least_seconds

MARKED = arguments.ROOT / "training_data/holders"
_BRACKETS = {"*": "clue", "[": "holder", "{": "target", "<": "outer"}

Offsets = tuple[int, int]


def words_at(batch: Batch, offsets: Offsets) -> range:
    start = batch.char_ends.searchsorted(offsets[0], "right")
    return range(int(start), int(batch.char_starts.searchsorted(offsets[1])))


def overlap(one: range | None, other: range | None) -> bool:
    return bool(one and other and one.start < other.stop and other.start < one.stop)


def nearest_subject(batch: Batch, words: range) -> range | None:
    """The baseline holder: the subject of the nearest word above the clue that has one."""
    word = words.start
    while True:
        for child in batch.children[word]:
            if batch.deps[child].startswith("nsubj"):
                return range(child, child + 1)
        if batch.heads[word] == word:
            return None
        word = batch.heads[word]


def unmark(marked: str) -> tuple[str, dict[str, list[Offsets]]]:
    """The plain text of `<outer> [holder] *clue* {target}`, and where each part is in it."""
    text, parts = "", {name: [] for name in _BRACKETS.values()}
    for piece in re.split(r"(\*.+?\*|\[.+?\]|\{.+?\}|<.+?>)", marked.replace("\\n", "\n")):
        if piece[:1] in _BRACKETS:
            parts[_BRACKETS[piece[0]]].append((len(text), len(text) + len(piece) - 2))
            piece = piece[1:-1]
        text += piece
    return text, parts


def score_marked(nlp: Language, path: Path, show_errors: bool) -> None:
    """Exact ranges, given the clue. Where none is marked, only none is right."""
    rows, right = read_tsv(path), Counter()
    texts, parts = zip(*(unmark(row["text"]) for row in rows), strict=True)
    for row, doc, marked in zip(rows, nlp.pipe(texts, disable=["ner"]), parts, strict=True):
        batch = Batch([doc])
        gold = {name: [words_at(batch, each) for each in found] for name, found in marked.items()}
        finding = Finding(gold["clue"][0], "sense", "", 1.0)
        attribute(batch, [finding])
        checks = {
            "voice": finding.voice == row["voice"],
            "holder": list(finding.sources[-1:]) == gold["holder"],
            "sources": set(finding.sources) == {*gold["holder"], *gold["outer"]},
            "target": finding.target == next(iter(gold["target"]), None),
        }
        right.update(name for name, passed in checks.items() if passed)
        if show_errors and not all(checks.values()):
            found = [
                " ".join(batch.words[w] for w in r or ())
                for r in (*finding.sources, finding.target)
            ]
            print(f"  {row['text']}\n    {finding.voice} {found}")
    shares = "  ".join(f"{name} {100 * right[name] / len(rows):.1f}" for name in checks)
    print(f"{path.name}, {len(rows)} sentences: {shares}")


@dataclass
class Expression:
    words: range
    holders: list[range]
    """The holder's mentions in this sentence; none for the writer or an implicit holder."""
    mentions: list[range]
    """Its mentions anywhere in the document."""
    is_writers: bool


def expressions(document: mpqa.Document, doc: Doc, batch: Batch) -> Iterator[Expression]:
    """The explicit, subjective direct-subjective expressions, with their holders' agent spans."""
    places: dict[int, int] = {}
    for (start, end), sentence in zip(document.sentences, doc.sents, strict=True):
        text = document.text[start:end]
        origin = sentence.start_char - text[:1].isspace()
        places |= {start + i: origin + at for i, at in enumerate(mpqa.character_places(text))}

    def locate(annotation: mpqa.Annotation) -> range:
        if annotation.start not in places or annotation.end not in places:
            return range(0)
        return words_at(batch, (places[annotation.start], places[annotation.end]))

    def source(annotation: mpqa.Annotation) -> str:
        return annotation.attributes.get("nested-source", "").split(",")[-1].strip().lower()

    agents: dict[str, list[range]] = {}
    for agent in document.annotations:
        if agent.kind == "agent" and agent.end > agent.start and (words := locate(agent)):
            for name in {source(agent), agent.attributes.get("id", "").strip().lower()} - {""}:
                agents.setdefault(name, []).append(words)
    for each in document.expressions:
        is_explicit = each.kind == "direct-subjective" and "implicit" not in each.attributes
        if is_explicit and each.end - each.start > 1 and (words := locate(each)):
            sentence = batch.sentences[batch.sentence_of[words.start]]
            mentions = agents.get(source(each), [])
            near = [mention for mention in mentions if mention.start in sentence]
            words = range(words.start, min(words.stop, sentence.stop))
            yield Expression(words, near, mentions, source(each) == "w")


def score_mpqa(
    name: str, documents: Sequence[mpqa.Document], docs: Sequence[Doc], show_errors: bool
) -> None:
    """A holder is right if it overlaps a mention of the annotated source.

    Recall counts the expressions whose source is mentioned in their sentence.
    """
    counts: dict[str, Counter] = {"nearest subject": Counter(), "subjsense": Counter()}
    voices = Counter()
    for document, doc in zip(documents, docs, strict=True):
        batch = Batch([doc])
        gold = list(expressions(document, doc, batch))
        findings = [Finding(each.words, "sense", "", 1.0) for each in gold]
        attribute(batch, findings)
        for each, finding in zip(gold, findings, strict=True):
            ours = finding.sources[-1] if finding.sources else None
            voices[(finding.voice == "writer") == each.is_writers] += 1
            guesses = nearest_subject(batch, each.words), ours
            for count, guess in zip(counts.values(), guesses, strict=True):
                is_right = any(overlap(guess, mention) for mention in each.mentions)
                count.update(given=bool(guess), right=is_right, wanted=bool(each.holders))
                count.update(found=is_right and bool(each.holders))
            if show_errors and not is_right and (ours or each.holders):
                sentence = batch.sentences[batch.sentence_of[each.words.start]]
                shown = (each.words, ours or (), *each.holders[:1], sentence)
                print("  " + " | ".join(" ".join(batch.words[w] for w in r) for r in shown))
    agreement = 100 * voices[True] / voices.total()
    print(f"MPQA {name}, {voices.total()} expressions: voice {agreement:.1f}")
    for system, count in counts.items():
        precision, recall = count["right"] / count["given"], count["found"] / count["wanted"]
        f1 = 2 * precision * recall / (precision + recall)
        print(f"  {system:16} P {100 * precision:.1f}  R {100 * recall:.1f}  F1 {100 * f1:.1f}")


def _contains(span: Span, word: str) -> bool:
    return any(token.lower_ == word.lower() for token in span)


def _is_headed_by(span: Span, word: str) -> bool:
    return span.root.lower_ == word.lower()


def score_cases(path: Path) -> None:
    """End to end. A row names one word of its holder and one of its target; any clue may count."""
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("subjsense")
    rows = read_tsv(path)
    clues = [doc._.clues for doc in nlp.pipe(row["text"] for row in rows)]
    print(f"{path.name}, {len(rows)} rows, {sum(map(bool, clues))} with a clue")
    for role in ("holder", "target"):
        spans = [[s for clue in found if (s := getattr(clue, role))] for found in clues]
        named = [(row[role], found) for row, found in zip(rows, spans, strict=True) if row[role]]
        for matches, rule in ((_contains, "contains"), (_is_headed_by, "is headed by")):
            right = sum(any(matches(span, word) for span in found) for word, found in named)
            share = 100 * right / len(named)
            print(f"  a {role} {rule} the row's word: {right} of {len(named)}, {share:.1f}")


def score_speed(nlp: Language, docs: Sequence[Doc]) -> None:
    """With the batch's lists already made, as the earlier stages leave them."""
    batch = Batch(docs)
    content = [word for word, pos in enumerate(batch.pos) if pos in ("VERB", "ADJ", "NOUN", "ADV")]
    step = len(content) * 10 / len(batch)
    chosen = (content[int(i * step)] for i in range(len(batch) // 10))
    findings = [Finding(range(word, word + 1), "sense", "", 1.0) for word in chosen]
    sample = [doc.text for doc in docs[:5]]
    jobs = {
        "en_core_web_sm": (lambda: list(nlp.pipe(sample)), sum(map(len, docs[:5]))),
        "attribute": (lambda: attribute(batch, findings), len(batch)),
        "quoted_words": (lambda: quoted_words(batch), len(batch)),
    }
    for name, (job, words) in jobs.items():
        print(f"{name:16} {1e6 * least_seconds(job, 3) / words:.3f} µs a token")


def main() -> None:
    parser = arguments.parser(__doc__, mpqa=True)
    parts = ("marked", "mpqa-dev", "mpqa-test", "cases", "speed")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--errors", action="store_true", help="list the errors on the dev sets")
    options = parser.parse_args()
    nlp = spacy.load("en_core_web_sm")
    dev, test = mpqa.read_split(options.mpqa, options.data / "eval/mpqa-dev-documents.txt")

    def parsed(documents: Sequence[mpqa.Document]) -> list[Doc]:
        return parse_passages(nlp, mpqa_passages(documents), options.cache)

    if "marked" in options.only:
        for path in sorted(MARKED.glob("*.tsv")):
            score_marked(nlp, path, options.errors and path.stem.startswith("dev"))
    if "mpqa-dev" in options.only:
        score_mpqa("dev", dev, parsed(dev), options.errors)
    if "mpqa-test" in options.only:
        score_mpqa("test", test, parsed(test), False)
    if "cases" in options.only:
        score_cases(options.data / "eval/cases/holders.tsv")
    if "speed" in options.only:
        score_speed(nlp, parsed(dev))


if __name__ == "__main__":
    main()
