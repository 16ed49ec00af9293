"""Matching time at 500 and at 50,000 patterns, beside one matcher pattern for each pattern."""

from collections import Counter
from collections.abc import Callable

from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.util import minibatch
from spacy.vocab import Vocab

from spacy_subjsense.batch import Batch
from spacy_subjsense.models import Models
from spacy_subjsense.overrides import Overrides
from spacy_subjsense.patterns.matching import learnable_instances
from spacy_subjsense.patterns.pattern_file import Figures
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.patterns.stage import PatternStage

from . import arguments
from .pattern_corpus import parsed_mpqa, training_docs
from .timing import least_seconds

SIZES = (500, 50_000)
RUN_ON_TOKENS = (2_000, 20_000)
BATCH_DOCS = 20
REPEATS = 5


def commonest_patterns(docs: list[Doc]) -> list[PatternSet]:
    """The most frequent patterns, subjective or not: the hardest sets of each size."""
    counts = Counter(p for _, found in learnable_instances(Batch(docs)) for p in found)
    assert len(counts) >= max(SIZES)
    return [PatternSet({p: Figures(1.0, n) for p, n in counts.most_common(k)}) for k in SIZES]


def microseconds(run: Callable[[], object], docs: list[Doc], repeats: int = 1) -> float:
    """The least processor time a token."""
    return 1e6 * least_seconds(run, repeats) / sum(map(len, docs))


def ours(patterns: PatternSet, docs: list[Doc], repeats: int) -> float:
    """From parsed Docs to clues, with the reading of the Docs that other stages would share."""
    stage = PatternStage(Models({PatternSet.FILE: patterns.to_bytes()}), Overrides())
    batches = list(minibatch(docs, BATCH_DOCS))
    return microseconds(lambda: [len(stage(Batch(b), None)) for b in batches], docs, repeats)


def plain(patterns: PatternSet, docs: list[Doc]) -> float:
    matcher = DependencyMatcher(docs[0].vocab)
    for name, variants in patterns.to_dependency_patterns().items():
        matcher.add(name, variants)
    return microseconds(lambda: list(map(matcher, docs)), docs)


def run_on(vocab: Vocab, tokens: int) -> Doc:
    """One sentence of "he complained about fees" over and over, each verb hung from the first."""
    clauses = tokens // 4
    lemmas = ["he", "complain", "about", "fee"] * clauses
    return Doc(
        vocab,
        words=lemmas,
        lemmas=lemmas,
        tags=["PRP", "VBD", "IN", "NNS"] * clauses,
        deps=[
            d for n in range(clauses) for d in ("nsubj", "conj" if n else "ROOT", "prep", "pobj")
        ],
        heads=[head for n in range(0, tokens, 4) for head in (n + 1, 1, n + 1, n + 2)],
    )


def show_growth(name: str, few: float, many: float) -> None:
    print(
        f"{name}: {few:,.1f} at {SIZES[0]:,} patterns, {many:,.1f} at {SIZES[1]:,}: "
        f"{many / few:.2f} times"
    )


def main() -> None:
    parser = arguments.parser(__doc__, mpqa=True)
    parser.add_argument("--dev", action="store_true", help="time the documents to tune on")
    options = parser.parse_args()
    docs = parsed_mpqa(options).docs
    bundled = PatternSet.bundled()
    print(f"Microseconds a token, on {sum(map(len, docs)):,} tokens")
    print(f"Bundled patterns, first pass of a process: {ours(bundled, docs, 1):.1f}")
    print(f"Bundled patterns, later passes: {ours(bundled, docs, REPEATS):.1f}")
    for tokens in RUN_ON_TOKENS:
        cost = ours(bundled, [run_on(docs[0].vocab, tokens)], REPEATS)
        print(f"Bundled patterns, one sentence of {tokens:,} tokens: {cost:.1f}")
    sets = commonest_patterns(training_docs(options, ("news", "essay")))
    # In turns, so that a busy spell of the machine slows both sizes alike.
    turns = [[ours(patterns, docs, 2) for patterns in sets] for _ in range(REPEATS)]
    show_growth("subjsense", *map(min, zip(*turns, strict=True)))
    sentence = [next(docs[0].sents).as_doc()]
    show_growth("plain DependencyMatcher, on one sentence", *(plain(p, sentence) for p in sets))


if __name__ == "__main__":
    main()
