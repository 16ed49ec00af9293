"""All-words WSD beside the first sense and Lesk, and whether the sense is of the right kind."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import spacy
from nltk.wsd import lesk
from spacy.tokens import Doc

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.corpora.training import held_out
from spacy_subjsense.corpora.wordnet import synset_id, synset_of
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.models import Models
from spacy_subjsense.rebuild import wsd as rebuilding
from spacy_subjsense.rebuild.workspace import Workspace
from spacy_subjsense.senses.table import SUBJECTIVE, SenseTable
from spacy_subjsense.wsd.domains import domain_bonus
from spacy_subjsense.wsd.evidence import SUBJECTIVITY_EVIDENCE, Disambiguator, weigh
from spacy_subjsense.wsd.fitting import fit_expressions, fit_weights, labelled_matches
from spacy_subjsense.wsd.model import WsdModel
from spacy_subjsense.wsd.phrases import PhraseFinder
from spacy_subjsense.wsd.semcor import read_sense_keys
from spacy_subjsense.wsd.stage import WsdStage
from spacy_subjsense.wsd.tagged import TaggedText, TaggedTexts

from . import arguments
from .parsed import parse_passages
from .workspace import workspace
from .wsd_data import AllWords, detokenize, read_all_words

Answers = Sequence[int]
"""A sense's row, or -1, for each instance."""


def first_senses(texts: list[TaggedText]) -> Answers:
    inventory = Inventory.bundled()
    entries = [found.entry for text in texts for found in text.occurrences]
    return inventory.entry_senses[inventory.entry_bounds[entries]].tolist()


def lesk_senses(texts: list[TaggedText]) -> Answers:
    inventory, answers = Inventory.bundled(), []
    synset = cache(lambda row: synset_of(inventory.ids[row]))
    for text in texts:
        bounds = np.array([*text.sentence_starts, len(text.words)])
        for found in text.occurrences:
            start, end = bounds[bounds.searchsorted(found.first, "right") - 1 :][:2]
            lemma, pos = inventory.entries[found.entry].split()
            synsets = [synset(row) for row in inventory.senses_of(lemma, pos)]
            chosen = lesk(text.words[start:end], lemma, synsets=synsets)
            answers.append(inventory.row_of[synset_id(chosen)])
    return answers


def from_gold_lemmas(
    tagged: list[TaggedText], weights: Mapping[str, float], domains: Sequence[str] = ()
) -> Answers:
    inventory, encoder = Inventory.bundled(), Encoder.bundled()
    texts = TaggedTexts(tagged, encoder.vocabulary)
    disambiguator = Disambiguator(WsdModel.bundled(), inventory, encoder, SenseTable.bundled())
    context = encoder.read(texts.codes, texts.sentence_bounds)
    choices, evidence = disambiguator.evidence(
        context, texts.sentence_bounds, texts.text_bounds, texts.targets
    )
    senses, scores = inventory.entry_senses[choices.places], weigh(evidence, weights)
    if domains:
        scores += domain_bonus(domains, inventory)[senses]
    return senses[choices.best(scores)].tolist()


def from_raw_text(texts: list[TaggedText], cache: Path) -> tuple[Answers, Answers]:
    """Our senses when spaCy tokenizes and tags, and the first senses of the same entries."""
    inventory, encoder, stage = Inventory.bundled(), Encoder.bundled(), WsdStage(Models())
    written = [detokenize(text) for text in texts]
    docs: list[Doc] = parse_passages(spacy.load("en_core_web_sm"), [s for s, _ in written], cache)
    ours, firsts = [], []
    for text, (_, offsets), doc in zip(texts, written, docs, strict=True):
        batch = Batch([doc])
        starts = [offsets[found.first] for found in text.occurrences]
        words = batch.char_ends.searchsorted(starts, "right")
        context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)
        ours += stage(batch, context).senses[words, 0].tolist()
        targets, leaders = stage.targets(batch)
        first = np.full(len(batch), -1)
        first[targets.firsts] = inventory.entry_senses[inventory.entry_bounds[targets.entries]]
        firsts += first[leaders[words]].tolist()
    return ours, firsts


def print_f1(corpus: AllWords, systems: Mapping[str, Answers]) -> None:
    gold = [found.senses for text in corpus.texts for found in text.occurrences]
    sets = np.repeat(corpus.sets, [len(text.occurrences) for text in corpus.texts])
    parts = {name: sets == name for name in corpus.sets} | {"ALL": np.ones(len(sets), bool)}
    print(f"{'F1':44}" + "".join(f"{name:>13}" for name in parts))
    for system, answers in systems.items():
        right = np.array([answer in senses for answer, senses in zip(answers, gold, strict=True)])
        given = np.array(answers) >= 0
        scores = (200 * right[p].sum() / (given[p].sum() + p.sum()) for p in parts.values())
        print(f"{system:44}" + "".join(f"{score:13.1f}" for score in scores))


def print_kinds(space: Workspace, weights: Mapping[str, Mapping[str, float]]) -> None:
    """On the held-out sentences that neither the vectors nor the weights were fitted on."""
    inventory, model = Inventory.bundled(), WsdModel.bundled()
    is_subjective = SenseTable.bundled().labels == SUBJECTIVE
    for source in ("sense-uses", "word-uses"):
        texts = rebuilding.split_sources(space)[source][1][1::2]
        choices, evidence, right, _ = rebuilding.trial(model, texts)
        kinds = is_subjective[inventory.entry_senses[choices.places]]
        wanted = choices.total((kinds & right).astype(int)) > 0
        chosen = {"First sense": choices.starts}
        chosen |= {name: choices.best(weigh(evidence, each)) for name, each in weights.items()}
        print(f"\n{f'Held-out {source} ({len(texts)})':44}{'right kind':>13}{'right sense':>13}")
        for name, best in chosen.items():
            exact = f"{100 * right[best].mean():13.1f}" if source == "sense-uses" else ""
            print(f"{name:44}{100 * (kinds[best] == wanted).mean():13.1f}{exact}")


def print_expressions(space: Workspace) -> None:
    """The expression classifier, refitted without the held-out documents of SemCor."""
    inventory = Inventory.bundled()
    finder = PhraseFinder(inventory, WsdModel.bundled().openings)
    taught, tested = [], []
    for document, batch in rebuilding.tagged_semcor(space):
        matches = tested if held_out(document.name) else taught
        matches += labelled_matches(document, batch, inventory, finder)
    weights = fit_expressions(taught)
    gold = np.array([label for _, label in tested])
    likely = np.array([sum(weights.get(name, 0) for name in names) > 0 for names, _ in tested])
    print(f"\n{f'Matches in held-out SemCor ({len(gold)})':44}{'precision':>13}{'recall':>13}")
    for name, taken in (("Every match", np.ones_like(gold)), ("Ours", likely)):
        print(f"{name:44}{100 * gold[taken].mean():13.1f}{100 * taken[gold].mean():13.1f}")


def main() -> None:
    options = arguments.parser(__doc__).parse_args()
    space = workspace(options)
    keys = read_sense_keys(space.data, Inventory.bundled())
    corpus = read_all_words(options.data / "eval/wsd", "ALL", keys)
    model = WsdModel.bundled()
    plain = [kind for kind in model.weights if kind not in SUBJECTIVITY_EVIDENCE]
    weights = {
        "Ours without subjectivity": fit_weights(rebuilding.tuning_trials(space, model), plain),
        "Ours": model.weights,
    }
    ours, firsts = from_raw_text(corpus.texts, options.cache)
    systems = {
        "NLTK's Lesk, gold lemmas": lesk_senses(corpus.texts),
        "First sense, gold lemmas": first_senses(corpus.texts),
        **{f"{n}, gold lemmas": from_gold_lemmas(corpus.texts, w) for n, w in weights.items()},
        "First sense, raw text": firsts,
        "Ours, raw text": ours,
    }
    print_f1(corpus, systems)
    print_kinds(space, weights)
    print_expressions(space)


if __name__ == "__main__":
    main()
