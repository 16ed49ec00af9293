import numpy as np
import pytest

from spacy_subjsense.corpora.training import WordUse, marked_use
from spacy_subjsense.errors import InputError
from spacy_subjsense.models import Models
from spacy_subjsense.wsd.learn import learn_wsd
from spacy_subjsense.wsd.model import WsdModel, contested_senses
from spacy_subjsense.wsd.stage import WsdStage

NOTES = [
    "The nurse charted the *discharge* after the dressing change.",
    "No *discharge* was noted at the site today.",
    "There is scant *discharge* on the dressing.",
    "The nurse noted yellow *discharge* at the incision.",
    "Monitor the site for *discharge* overnight.",
]


@pytest.fixture(scope="module")
def secretion(inventory):
    return inventory.senses_of("discharge", "n")[2]


@pytest.fixture(scope="module")
def learned(parser, inventory, secretion):
    return learn_wsd([marked_use(t, sense=inventory.ids[secretion]) for t in NOTES], parser)


@pytest.fixture(scope="module")
def taught(learned):
    return WsdStage(Models({learned.FILE: learned.to_bytes()}))


def test_it_carries_over_to_a_new_sentence(chance, taught, secretion):
    text = "The nurse saw some discharge at the site."
    after = chance(text, "discharge", secretion, stage=taught)
    assert after > max(0.6, chance(text, "discharge", secretion))


def test_the_word_keeps_its_other_senses(chance, taught, secretion):
    text = "A spark is an electrical discharge between two electrodes."
    assert chance(text, "discharge", secretion, stage=taught) < 0.3


def test_other_senses_are_untouched(learned, inventory):
    before = WsdModel.bundled()
    moved = contested_senses(inventory)[(learned.vectors != before.vectors).any(1)]
    assert len(moved) > 0
    assert set(moved) <= set(inventory.senses_of("discharge", "n"))
    assert (learned.counts - before.counts).sum() == pytest.approx(len(NOTES))
    assert all(np.array_equal(w, before.network[name]) for name, w in learned.network.items())


@pytest.mark.parametrize(
    ("marked", "lemma", "pos"),
    [
        ("She *gave it up* in May.", "give up", "v"),
        ("They *took off* at noon.", "take off", "v"),
        ("Two *mice* ran by.", "mouse", "n"),
    ],
)
def test_inflected_words_and_expressions_can_be_marked(parser, inventory, marked, lemma, pos):
    sense = inventory.ids[inventory.senses_of(lemma, pos)[1]]
    counts = learn_wsd([marked_use(marked, sense=sense)], parser).counts
    place = inventory.entry_bounds[inventory.entry_of[f"{lemma.replace(' ', '_')} {pos}"]] + 1
    assert (counts != WsdModel.bundled().counts).nonzero()[0].tolist() == [place]


@pytest.mark.parametrize(
    ("uses", "message"),
    [
        ([], "no examples"),
        ([marked_use("The *bank* shut.")], "not a WordNet 3.0 id"),
        ([marked_use("The *bank* shut.", sense="bank.n.01")], "not a WordNet 3.0 id"),
        ([marked_use("The *bank* shut.", sense="07519773-n")], "not a sense of 'bank'"),
        ([WordUse("The bank.", 20, 24, sense="07519773-n")], "are no word"),
        ([marked_use("An *entity*.", sense="00001740-n")], "only one sense"),
    ],
)
def test_bad_examples_are_explained(parser, uses, message):
    with pytest.raises(InputError, match=message):
        learn_wsd(uses, parser)
