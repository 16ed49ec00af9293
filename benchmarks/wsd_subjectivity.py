"""Wiebe and Mihalcea's experiment: does a sentence's subjectivity help a Naive Bayes WSD system?"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from nltk.corpus import senseval
from scipy.stats import binomtest, ttest_rel
from sklearn.model_selection import KFold

from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.context.outputs import ANYONE
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.rebuild.workspace import Workspace
from spacy_subjsense.rebuild.wsd import tagged_semcor
from spacy_subjsense.senses.table import SUBJECTIVE, SenseTable
from spacy_subjsense.wsd.model import WsdModel
from spacy_subjsense.wsd.naive_bayes import Instance, NaiveBayesWsd
from spacy_subjsense.wsd.tagged import Occurrence, TaggedText, TaggedTexts

from . import arguments
from .workspace import workspace
from .wsd import first_senses, from_gold_lemmas

FEWEST_INSTANCES = 50
FOLDS = 10
INTEREST_SENSE_NUMBERS = {"1": (1,), "2": (3,), "3": (7,), "4": (2,), "5": (5, 6), "6": (4,)}
"""WordNet's counterparts of the six dictionary senses that the *interest* data is tagged with."""

Sample = list[tuple[Instance, str]]


def are_subjective(texts: list[TaggedText]) -> list[bool]:
    """The encoder's verdict on each sentence."""
    encoder = Encoder.bundled()
    joined = TaggedTexts(texts, encoder.vocabulary)
    return (encoder.read(joined.codes, joined.sentence_bounds).sentences[:, ANYONE] > 0).tolist()


def semcor_nouns(space: Workspace) -> dict[str, Sample]:
    inventory, samples = Inventory.bundled(), defaultdict(list)
    for document, batch in tagged_semcor(space):
        if document.verbs_only:
            continue
        subjective = are_subjective([document.text])
        for first, last, entry, senses in document.text.occurrences:
            if first == last and inventory.entries[entry].endswith(" n"):
                sentence = batch.sentence_of[first]
                start, end = batch.bounds[sentence : sentence + 2].tolist()
                words, tags = batch.lowers[start:end], batch.tags[start:end]
                instance = Instance(words, tags, first - start, subjective[sentence])
                samples[inventory.entries[entry][:-2]].append((instance, inventory.ids[senses[0]]))
    return {
        noun: sample
        for noun, sample in samples.items()
        if len(sample) >= FEWEST_INSTANCES and len({sense for _, sense in sample}) > 1
    }


def interest() -> tuple[Sample, list[TaggedText]]:
    inventory = Inventory.bundled()
    entry, rows = inventory.entry_of["interest n"], inventory.senses_of("interest", "n")
    items, texts = list(senseval.instances("interest.pos")), []
    for item in items:
        senses = tuple(rows[number - 1] for number in INTEREST_SENSE_NUMBERS[item.senses[0][-1]])
        found = Occurrence(item.position, item.position, entry, senses)
        texts.append(TaggedText([token[0] for token in item.context], [0], [found]))
    sample = [
        (Instance(text.words, [t[1] for t in item.context], item.position, verdict), item.senses[0])
        for item, text, verdict in zip(items, texts, are_subjective(texts), strict=True)
    ]
    return sample, texts


def cross_validate(sample: Sample) -> np.ndarray:
    """Whether the commonest sense, the original system and the aware one get each instance right.

    The folds are runs of the corpus, so a document seldom lies on both sides.
    """
    right = np.zeros((3, len(sample)), bool)
    for taught, tested in KFold(FOLDS).split(sample):
        instances, senses = zip(*(sample[n] for n in taught), strict=True)
        questions, gold = zip(*(sample[n] for n in tested), strict=True)
        right[0, tested] = np.array(gold) == max(sorted(set(senses)), key=senses.count)
        for row, aware in ((1, False), (2, True)):
            system = NaiveBayesWsd(instances, senses, subjectivity_aware=aware)
            right[row, tested] = np.array(gold) == system.predict(questions)
    return right


def print_row(name: str, accuracies: Sequence[float], p_value: float) -> None:
    _, original, aware = accuracies
    figures = "".join(f"{100 * accuracy:11.1f}" for accuracy in accuracies)
    print(f"{name:52}{figures}{100 * (aware - original) / (1 - original):17.1f}{p_value:8.3f}")


def main() -> None:
    options = arguments.parser(__doc__).parse_args()
    space = workspace(options)
    is_subjective = SenseTable.bundled().labels == SUBJECTIVE
    row_of, groups = Inventory.bundled().row_of, defaultdict(list)
    for sample in semcor_nouns(space).values():
        kinds = {bool(is_subjective[row_of[sense]]) for _, sense in sample}
        if kinds != {True}:
            group = "subjective and objective senses" if True in kinds else "objective senses only"
            groups[group].append(cross_validate(sample).mean(1))

    print(f"{'Accuracy':52}  commonest   original      aware  error reduction       p")
    for group, nouns in sorted(groups.items(), reverse=True):
        accuracies = np.array(nouns)
        p_value = ttest_rel(accuracies[:, 1], accuracies[:, 2]).pvalue
        print_row(f"SemCor, {len(nouns)} nouns, {group}", accuracies.mean(0), p_value)
    sample, texts = interest()
    right = cross_validate(sample)
    changed = right[1] != right[2]
    p_value = binomtest(int(right[2, changed].sum()), int(changed.sum())).pvalue
    print_row(f"interest, {len(sample)} instances", right.mean(1), p_value)
    print("The paper, on Senseval-3: errors fall by 4.3% (p < 0.05) for nouns with both kinds.")

    print(f"\n{'interest, with no training on it':44}{'right sense':>13}{'right kind':>13}")
    gold, weights = [text.occurrences[0].senses for text in texts], WsdModel.bundled().weights
    for name, answers in (
        ("First sense", first_senses(texts)),
        ("The bundled model", from_gold_lemmas(texts, weights)),
        ('with domains=["economy"]', from_gold_lemmas(texts, weights, ["economy"])),
    ):
        senses = np.mean([answer in right for answer, right in zip(answers, gold, strict=True)])
        kinds = np.mean(is_subjective[answers] == is_subjective[[right[0] for right in gold]])
        print(f"{name:44}{100 * senses:13.1f}{100 * kinds:13.1f}")


if __name__ == "__main__":
    main()
