"""Start-up time and memory, and memory over many varied Docs. Run it in a new interpreter."""

import random
import sys
import time
from importlib import import_module

import psutil
import spacy

from .tables import print_table

TEXT = "Investors complained about the high fees. The whole deal is absurd."
ZONE = 1000


def megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def start_up() -> list[list[str]]:
    start = time.perf_counter()
    import_module("spacy_subjsense.components.factories")
    rows = [["Importing the entry point", f"{time.perf_counter() - start:.3f} s"]]
    nlp = spacy.load("en_core_web_sm")
    nlp(TEXT)
    start, before = time.perf_counter(), megabytes()
    nlp.add_pipe("subjsense")
    nlp(TEXT)
    cost = f"{time.perf_counter() - start:.2f} s, {megabytes() - before:.0f} MB"
    return [*rows, ["`add_pipe` and the first Doc", cost]]


def growth(count: int) -> list[list[str]]:
    """Every Doc has a word that was never seen before. The parser would take hours over them."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("subjsense_filter")
    rng, words, rows = random.Random(0), TEXT.split(), []
    for done in range(ZONE, count + 1, ZONE):
        new_words = ("".join(rng.choices("abcdefghijklmnop", k=8)) for _ in range(ZONE))
        texts = [" ".join([*rng.sample(words, 5), word]) for word in new_words]
        with nlp.memory_zone():
            for doc in nlp.pipe(texts):
                assert doc._.subjective_share is not None
        if done in (count // 10, count):
            rows.append(
                [f"The filter after {done:,} Docs in `memory_zone`", f"{megabytes():.0f} MB"]
            )
    return rows


if __name__ == "__main__":
    print_table("Start-up and memory", ["", "Cost"], start_up() + growth(int(sys.argv[1])))
