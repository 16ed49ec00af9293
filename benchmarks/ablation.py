"""What each group of features adds to the verdict, refitted each time, and what a user gains by
refitting the verdict to a field that the model has not seen."""

import tempfile
import time
from pathlib import Path

import numpy as np
import spacy

from spacy_subjsense.corpora.mpqa import doc_of_sentences
from spacy_subjsense.models import Models
from spacy_subjsense.rebuild import sentences as rebuilding
from spacy_subjsense.rebuild.workspace import Workspace
from spacy_subjsense.sentences.features import LONE
from spacy_subjsense.sentences.learn import learn_sentences
from spacy_subjsense.sentences.verdict import scores

from . import arguments, sentence_sets
from .parsed import parse_passages
from .sentence_sets import SentenceSet, accuracy, with_interval
from .tables import print_table

LABELLED_BY_USER = 400


def ablate(space: Workspace, sets: list[SentenceSet]) -> None:
    nlp, dev = spacy.load("en_core_web_sm"), rebuilding.dev_set(space)
    learned_from, *measured_on = (
        rebuilding.sentence_features(docs, narrow=False, sentence_model="light")
        for docs in (dev.docs, *(parse_passages(nlp, s.passages, space.cache) for s in sets))
    )
    groups, rows = [group for group in learned_from if group != LONE], []
    for count, group in enumerate(groups, 1):
        weights = rebuilding.fit(learned_from, dev, without=groups[count:])
        rows.append([group if count == 1 else f"+ {group}"])
        for labelled, features in zip(sets, measured_on, strict=True):
            anyone, writer = scores(sum(weights[name] @ features[name] for name in weights))
            voices = np.select([anyone < 0.5, writer < 0.5], ["objective", "reported"], "writer")
            rows[-1].append(
                f"{100 * labelled.measure(labelled.labels, labelled.answers(voices)):.1f}"
            )
    print_table("Ablation of subjsense", ["Features", *(s.name for s in sets)], rows)


def filter_answers(texts: list[str], models: Path | None) -> np.ndarray:
    nlp = spacy.blank("en")
    nlp.add_pipe("subjsense_filter", config={"models": models and str(models)})
    docs = nlp.pipe(doc_of_sentences(nlp, [text]) for text in texts)
    return np.array([doc[:]._.is_subjective for doc in docs])


def adapt() -> None:
    films = sentence_sets.pang_and_lee()
    order = np.random.default_rng(0).permutation(len(films.labels))
    texts, labels = [films.passages[n][0] for n in order], films.labels[order]
    names = np.where(labels, "subjective", "objective").tolist()
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        model = learn_sentences(zip(texts[:LABELLED_BY_USER], names, strict=False))
        Models().save_learned(model, folder)
        spent = time.perf_counter() - start
        answers = [filter_answers(texts[LABELLED_BY_USER:], m) for m in (None, Path(folder))]
    cells = [with_interval(accuracy, labels[LABELLED_BY_USER:], each) for each in answers]
    header = ["", "Bundled", f"Refitted on {LABELLED_BY_USER} sentences", "Learning time"]
    print_table("Accuracy of the filter", header, [[films.name, *cells, f"{spent:.1f} s"]])


def main() -> None:
    options = arguments.parser(__doc__, mpqa=True).parse_args()
    space = Workspace(options.data / "train", arguments.ROOT / "training_data", options.cache)
    wanted = ("MPQA", "CheckThat! test", "Voice cases", "Mixed genres")
    ablate(
        space, [s for s in sentence_sets.test_sets(options.data, options.mpqa) if s.name in wanted]
    )
    adapt()


if __name__ == "__main__":
    main()
