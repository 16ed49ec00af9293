"""Times every interface beside its peers, on one core, on text that nothing has cached."""

import gc
import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from threadpoolctl import threadpool_limits

from . import arguments, sentence_sets
from . import speed_systems as systems
from .sentences import ACCURACY_FILE
from .speed_systems import Job
from .tables import print_table

REPEATS = 3
PARSED_CHARACTERS, LONG_DOC_CHARACTERS, LONG_SENTENCE_TOKENS = 120_000, 900_000, 20_000


def seconds(make_job: Callable[[], Job], make_inputs: Callable[[], list[Any]], runs: int) -> float:
    """The best of some runs, each with a new pipeline and new inputs."""
    times = []
    for _ in range(runs):
        job, inputs = make_job(), make_inputs()
        # What earlier runs left behind must not be collected at this one's expense.
        gc.collect()
        start = time.process_time()
        job(inputs)
        times.append(time.process_time() - start)
    return min(times)


def first(texts: list[str], characters: int) -> list[str]:
    spent = 0
    return [text for text in texts if (spent := spent + len(text)) <= characters] or texts[:1]


def count_tokens(texts: list[str]) -> int:
    return sum(map(len, spacy.blank("en").pipe(texts)))


def time_filters(articles: list[str], lines: list[str]) -> dict[str, float]:
    """Prints tokens a second from raw text, and returns those on articles."""
    run_on = [t.text for t in spacy.blank("en")(" ".join(lines)[:200_000]) if t.text not in ".!?"]
    inputs = {
        "Articles": first(articles, 500_000),
        "One-line Docs": first(lines, 500_000),
        "900,000 characters": [" ".join(articles)[:LONG_DOC_CHARACTERS]],
        "20,000-token sentence": [" ".join(run_on[:LONG_SENTENCE_TOKENS]).replace(".", "")],
    }
    jobs: dict[str, Callable[[], Job]] = {
        "Tokenizer and sentencizer alone": systems.splitting,
        "subjsense_filter": systems.our_filter,
        "spacytextblob": systems.spacytextblob,
        "subjsense_filter, nlp(text)": partial(systems.our_filter, piped=False),
        "spacytextblob, nlp(text)": partial(systems.spacytextblob, piped=False),
    }
    rates = {
        name: [count_tokens(t) / seconds(job, t.copy, REPEATS) for t in inputs.values()]
        for name, job in jobs.items()
    }
    few = [first(texts, 50_000) for texts in (articles, lines)]
    for name, job, texts in (
        ("TextBlob", systems.textblob, [inputs["One-line Docs"]] * 2),
        ("VADER", systems.vader, [inputs["One-line Docs"]] * 2),
        ("asent", systems.asent, few),
        ("subjsense_filter, accurate", partial(systems.our_filter, sentence_model="accurate"), few),
    ):
        rates[name] = [count_tokens(t) / seconds(job, t.copy, 1) for t in texts]
    rows = [[name, *(f"{rate:,.0f}" for rate in row)] for name, row in rates.items()]
    ratios = zip(rates["subjsense_filter"], rates["spacytextblob"], strict=True)
    rows.append(["subjsense_filter against spacytextblob", *(f"{a / b:.2f}" for a, b in ratios)])
    print_table("Sentence verdicts from raw text, tokens a second", ["", *inputs], rows)
    return {name: row[0] for name, row in rates.items()}


def time_stages(nlp: Language, articles: list[str], lines: list[str]) -> dict[str, float]:
    """Prints shares of the parser's time, and returns tokens a second with the parser included."""
    jobs: dict[str, Callable[[], Job]] = {
        "subjsense": partial(systems.ours, nlp),
        "subjsense, accurate": partial(systems.ours, nlp, sentence_model="accurate"),
        "subjsense_wsd": partial(systems.ours, nlp, "subjsense_wsd"),
        "NLTK's Lesk": systems.lesk,
        "spacy-wordnet": partial(systems.spacy_wordnet, nlp),
    }
    shares: dict[str, list[str]] = {name: [] for name in ("en_core_web_sm, tokens a second", *jobs)}
    shares["subjsense, one nlp(text) call at a time"] = []
    rates: dict[str, float] = {}
    for texts in (first(articles, PARSED_CHARACTERS), first(lines[::-1], PARSED_CHARACTERS)):
        start = time.process_time()
        docs = list(nlp.pipe(texts))
        parsing, tokens = time.process_time() - start, sum(map(len, docs))
        shares["en_core_web_sm, tokens a second"].append(f"{tokens / parsing:,.0f}")
        for name, job in jobs.items():
            spent = seconds(job, partial(copies, docs), REPEATS if name == "subjsense" else 1)
            shares[name].append(f"{spent / parsing:.1%}")
            rates.setdefault(name, tokens / (parsing + spent))
        some = first(texts[::-1], PARSED_CHARACTERS // 4)
        start = time.process_time()
        docs = list(map(nlp, some))
        parsing = time.process_time() - start
        spent = seconds(partial(systems.ours, nlp, piped=False), docs.copy, 1)
        shares["subjsense, one nlp(text) call at a time"].append(f"{spent / parsing:.1%}")
    rows = [[name, *row] for name, row in shares.items()]
    print_table("Shares of en_core_web_sm's time", ["", "Articles", "One-line Docs"], rows)
    return rates


def copies(docs: list[Doc]) -> list[Doc]:
    return [doc.copy() for doc in docs]


def as_one_sentence(doc: Doc, size: int) -> Doc:
    """A run-on sentence, as a parser would leave it: each clause hangs from the one before."""
    tokens = list(islice(cycle(doc), size))
    heads, deps, last_root = [], [], None
    for place, token in enumerate(tokens):
        head, dep = place + token.head.i - token.i, token.dep_
        if head == place or head >= size:
            head, dep = (place, "ROOT") if last_root is None else (last_root, "conj")
            last_root = place
        heads.append(head)
        deps.append(dep)
    columns = {"words": "text", "lemmas": "lemma_", "tags": "tag_", "pos": "pos_"}
    values = {name: [getattr(token, field) for token in tokens] for name, field in columns.items()}
    return Doc(doc.vocab, heads=heads, deps=deps, **values)


def time_growth(nlp: Language, articles: list[str]) -> None:
    doc = Doc.from_docs(list(nlp.pipe(first(articles, 90_000))))
    sizes = (LONG_SENTENCE_TOKENS // 10, LONG_SENTENCE_TOKENS)
    pairs = {
        "90,000 and 900,000 characters": ([doc] * 10, [Doc.from_docs([doc] * 10)]),
        "Sentences of 2,000 and 20,000 tokens": (
            [as_one_sentence(doc, sizes[0])] * 10,
            [as_one_sentence(doc, sizes[1])],
        ),
    }
    rows = []
    for name, pair in pairs.items():
        short, long = (
            seconds(partial(systems.ours, nlp), partial(copies, docs), 2) / sum(map(len, docs))
            for docs in pair
        )
        rows.append([name, f"{short * 1e6:.1f}", f"{long * 1e6:.1f}", f"{long / short:.2f}"])
    print_table(
        "subjsense at ten times the length, µs a token", ["", "Short", "Long", "Ratio"], rows
    )


def plot(rates: dict[str, float], accuracies: dict[str, float], path: Path) -> None:
    figure, axes = plt.subplots(figsize=(7, 3.8), layout="constrained")
    rates = rates | {"TextBlob": rates["spacytextblob"]}
    for name, accuracy in accuracies.items():
        is_ours = name.startswith("subjsense")
        axes.scatter(rates[name], 100 * accuracy, s=60, color="tab:blue" if is_ours else "grey")
        label = "spacytextblob" if name == "TextBlob" else name
        place, above = (rates[name], 100 * accuracy), -16 if name == "subjsense" else 8
        axes.annotate(label, place, (0, above), textcoords="offset points", ha="center")
    axes.set(xscale="log", ylim=(50, 92), ylabel="Sentence accuracy on MPQA (%)")
    axes.set_xlabel(
        "Tokens a second from raw text on one core, with the parser where one is needed"
    )
    axes.margins(x=0.15)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = arguments.parser(__doc__, mpqa=True)
    parser.add_argument("--docs", type=int, default=1_000_000, help="for the memory test")
    options = parser.parse_args()
    passages = sentence_sets.mpqa_sets(options.data, options.mpqa)[1].passages
    lines = [" ".join(sentence.split()) for passage in passages for sentence in passage]
    articles = [" ".join(" ".join(passage).split()) for passage in passages]
    nlp = spacy.load("en_core_web_sm")
    with threadpool_limits(1):
        rates = time_filters(articles, lines) | time_stages(nlp, articles, lines)
        time_growth(nlp, articles)
    if (accuracies := options.cache / ACCURACY_FILE).exists():
        plot(rates, json.loads(accuracies.read_text()), options.plots / "accuracy-speed.png")
    # Start-up and memory can only be measured in a new interpreter.
    subprocess.run([sys.executable, "-m", "benchmarks.footprint", str(options.docs)], check=True)


if __name__ == "__main__":
    main()
