"""The steps of Xu, Xu and Kit (2010), one by one, in English and Chinese.

Chinese bootstraps from `eval/raw-reviews-zh` here, which the bundled model never sees.
"""

import random
import re
from dataclasses import replace

import numpy as np

from spacy_subjsense.corpora.training import read_jsonl
from spacy_subjsense.models import Models
from spacy_subjsense.polarity import training
from spacy_subjsense.polarity.baseline import Baseline, match
from spacy_subjsense.polarity.chinese.text import ChineseText
from spacy_subjsense.polarity.features import NEIGHBOUR_FEATURES
from spacy_subjsense.polarity.learn import learn_collocations
from spacy_subjsense.rebuild import polarity as rebuild
from spacy_subjsense.rebuild.polarity import Corpus
from spacy_subjsense.rebuild.polarity_corpora import Excerpt
from spacy_subjsense.rebuild.workspace import Workspace

from . import arguments
from .polarity import evaluation_sets, heading, report, report_peers, tag, workspace

CHINESE_REVIEWS = 8000
LONGEST_REVIEW = 60
PAPER = "The paper, on SemEval-2010 Task 18: micro 93.6, macro 95.7"


def chinese_reviews(space: Workspace) -> Corpus:
    adjective = re.compile(f"[很太较挺不点也够超]({'|'.join(ChineseText.DIRECTIONS)})")
    reviews = [
        Excerpt(row["text"], stars=5 if row["positive"] else 1)
        for row in read_jsonl(space.data.parent / "eval/raw-reviews-zh.jsonl.gz")
        if len(row["text"]) <= LONGEST_REVIEW and adjective.search(row["text"])
    ]
    random.Random(0).shuffle(reviews)
    return Corpus.parse(space, "zh", reviews[:CHINESE_REVIEWS])


def compare(space: Workspace, raw: Corpus, sets: dict[str, Corpus]) -> None:
    labelled = rebuild.labelled_corpus(space, raw.lang)
    model, collocations = rebuild.learn_tables(space, raw)
    print(f"\n{raw.lang}: {len(model.seeds)} seeds, {len(model.similar)} by similarity, ", end="")
    print(f"{len(model.learned)} from {sum(map(len, raw.docs))} raw tokens")
    baseline = Baseline((text for text, _ in raw.texts(model)), collocations)
    tables = {
        "Seeds and negative modifiers": model.seeds,
        "+ word similarity": model.similar | model.seeds,
        "+ semi-supervised learning": model.learned | model.similar | model.seeds,
    }
    examples = rebuild.make_examples(labelled, model)
    names = training.choose_features(examples, collocations)
    alone = replace(examples, encoder=np.zeros_like(examples.encoder))
    inner = [name for name in names if name not in NEIGHBOUR_FEATURES]
    systems = {
        "SVM without neighbouring sentences": training.train(model, alone, inner),
        "SVM (the improved system)": training.train(model, alone, names),
    }
    if raw.lang == "en":
        systems["+ the encoder's word polarity"] = training.train(model, examples, names)
    *_, best = systems.values()
    systems["+ learn_collocations on the raw text"] = learn_collocations(
        raw.docs,
        stars=[excerpt.stars for excerpt in raw.excerpts],
        lang=raw.lang,
        models=Models({best.FILE: best.to_bytes()}),
    )

    for name, corpus in sets.items():
        heading(name, corpus)
        report_peers(corpus, labelled)
        uses = list(corpus.marked_uses(model))
        answers = [baseline(text, use) if use else 0 for text, use, _ in uses]
        report("Baseline: seeds, then one-class SVM", corpus, answers)
        for step, table in tables.items():
            report(step, corpus, [(use and match(use, table)) or 0 for _, use, _ in uses])
        for step, system in systems.items():
            report(step, corpus, *tag(corpus, system))


def main() -> None:
    options = arguments.parser(__doc__).parse_args()
    space = workspace(options.data, options.cache)
    sets = evaluation_sets(space)
    english = {name: sets[name] for name in ("adjectives-test", "dmaste-test")}
    compare(space, rebuild.raw_corpus(space, "en"), english)
    compare(space, chinese_reviews(space), {"adjectives-zh": sets["adjectives-zh"]})
    print(f"\n{PAPER}")


if __name__ == "__main__":
    main()
