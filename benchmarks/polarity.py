"""Adjective polarity: the bundled models beside their peers, on every test set."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from textblob import TextBlob
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from spacy_subjsense.corpora import training
from spacy_subjsense.models import Models
from spacy_subjsense.overrides import Overrides
from spacy_subjsense.polarity.classifier import probabilities
from spacy_subjsense.polarity.english.text import LEMMAS
from spacy_subjsense.polarity.languages import language
from spacy_subjsense.polarity.model import PolarityModel
from spacy_subjsense.polarity.shifts import SIGNS
from spacy_subjsense.polarity.stage import PolarityStage
from spacy_subjsense.polarity.text import WINDOW
from spacy_subjsense.rebuild import polarity_corpora as corpora
from spacy_subjsense.rebuild.polarity import Corpus, labelled_corpus
from spacy_subjsense.rebuild.polarity_corpora import Excerpt
from spacy_subjsense.rebuild.workspace import Workspace

from . import arguments

FEWEST_FOR_MACRO = 20
HEADER = "three-way", "pos/neg", "decided", "right", "macro"


def workspace(data: Path, cache: Path) -> Workspace:
    return Workspace(data / "train", arguments.ROOT / "training_data", cache)


def evaluation_sets(space: Workspace) -> dict[str, Corpus]:
    folder = space.data.parent / "eval"
    forms = corpora.adjective_forms(space.data)
    cases = [
        (training.marked_use(row["text"]), row["polarity"])
        for row in training.read_tsv(folder / "cases/polarity.tsv")
    ]
    sets = {
        "adjectives-test": ("en", corpora.read_adjectives(folder / "adjectives-test.jsonl.gz")),
        "dmaste-test": ("en", corpora.read_dmaste(folder / "dmaste-test.jsonl.gz", forms)),
        "cases": ("en", [Excerpt(u.text, u.start, u.end, polarity) for u, polarity in cases]),
        "adjectives-zh": ("zh", corpora.read_adjectives(folder / "adjectives-zh.jsonl.gz")),
    }
    return {name: Corpus.parse(space, lang, excerpts) for name, (lang, excerpts) in sets.items()}


def adjective_of(excerpt: Excerpt) -> str:
    form = excerpt.text[excerpt.start : excerpt.end].lower()
    form = "".join(language("zh").MODEL.bundled().spellings.get(c, c) for c in form)
    return LEMMAS.get(form, form)


def report(
    name: str, corpus: Corpus, answers: Sequence[float], leanings: Sequence[float] = ()
) -> None:
    """One row. `leanings` are the signs that a system gives when it may not say "neutral"."""
    gold = np.array([SIGNS[excerpt.polarity or ""] for excerpt in corpus.excerpts])
    signs = np.sign(answers)
    sided = gold != 0
    forced = np.where(signs != 0, signs, np.where(np.array(leanings or signs) < 0, -1, 1))
    decided = sided & (signs != 0)
    adjectives = np.array([adjective_of(excerpt) for excerpt in corpus.excerpts])
    common = [a for a, count in Counter(adjectives[sided]).items() if count >= FEWEST_FOR_MACRO]
    macro = [(forced == gold)[sided & (adjectives == adjective)].mean() for adjective in common]
    figures = (
        (signs == gold).mean(),
        (forced == gold)[sided].mean(),
        decided.sum() / sided.sum(),
        (signs == gold)[decided].mean() if decided.any() else np.nan,
        np.mean(macro) if macro else np.nan,
    )
    print(f"{name:42}" + "".join(f"{100 * figure:11.1f}" for figure in figures))


def heading(name: str, corpus: Corpus) -> None:
    print(f"\n{f'{name} ({len(corpus.docs)} uses)':42}" + "".join(f"{h:>11}" for h in HEADER))


def tag(corpus: Corpus, model: PolarityModel) -> tuple[list[float], list[float]]:
    """The stage's answer for each marked word, and its leaning."""
    stage = PolarityStage(corpus.lang, Models({model.FILE: model.to_bytes()}), Overrides())
    answers: list[float] = []
    for text, excerpts in corpus.texts(model):
        batch = text.batch
        polarities, _ = stage(batch, text.context, None, [])
        for doc, excerpt in enumerate(excerpts):
            first, last = batch.doc_bounds[doc : doc + 2]
            word = first + batch.char_ends[first:last].searchsorted(
                len(excerpt.before) + excerpt.end
            )
            answers.append(SIGNS[polarities[word] or "neutral"])
    leanings = [
        probabilities(text, [use])[0, 0] - 0.5 if use else 0
        for text, use, _ in corpus.marked_uses(model)
    ]
    return answers, leanings


def report_peers(corpus: Corpus, labelled: Corpus) -> None:
    labels: dict[str, Counter[int]] = defaultdict(Counter)
    for excerpt in labelled.excerpts:
        labels[adjective_of(excerpt)][SIGNS[excerpt.polarity or ""]] += 1
    counts = [labels[adjective_of(excerpt)] for excerpt in corpus.excerpts]
    majority = [max((0, 1, -1), key=count.__getitem__) for count in counts]
    report("Each adjective's majority label", corpus, majority, [c[1] - c[-1] for c in counts])
    if corpus.lang == "en":
        vader = SentimentIntensityAnalyzer()
        peers: dict[str, Callable[[str], float]] = {
            "TextBlob": lambda text: TextBlob(text).sentiment.polarity,
            "VADER": lambda text: vader.polarity_scores(text)["compound"],
        }
        for name, score in peers.items():
            report(f"{name}, on the window", corpus, [score(window(e)) for e in corpus.excerpts])


def window(excerpt: Excerpt) -> str:
    left, right = excerpt.text[: excerpt.start].split(), excerpt.text[excerpt.start :].split()
    return " ".join(left[-WINDOW:] + right[: WINDOW + 1])


def report_speed(corpus: Corpus) -> None:
    """The stage's own time: the batch's lists and the encoder's reading serve all the stages."""
    stage = PolarityStage(corpus.lang, Models(), Overrides())
    texts = [text for text, _ in corpus.texts(language(corpus.lang).MODEL.bundled())]
    times = []
    for _ in range(3):
        start = time.process_time()
        for text in texts:
            stage(text.batch, text.context, None, [])
        times.append(time.process_time() - start)
    print(f"{1e6 * min(times) / sum(len(text.batch) for text in texts):.1f} µs a token")


def main() -> None:
    options = arguments.parser(__doc__).parse_args()
    space = workspace(options.data, options.cache)
    labelled = {lang: labelled_corpus(space, lang) for lang in ("en", "zh")}
    for name, corpus in evaluation_sets(space).items():
        heading(name, corpus)
        report_peers(corpus, labelled[corpus.lang])
        report("subjsense_polarity", corpus, *tag(corpus, language(corpus.lang).MODEL.bundled()))
        report_speed(corpus)


if __name__ == "__main__":
    main()
