"""Which WordNet entry a word, a name or a sequence of words is taken for."""

import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.wsd.lexicon import reading_tags


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dogs/NNS/dog", ["dog n"]),
        ("dogs/NNS/dogs", ["dog n"]),
        ("stopped/VBD/stoppe", ["stop v"]),
        ("talented/VBN/talente", ["talented a"]),
        ("laptop/JJ", ["laptop n"]),
        ("awful/NN", ["awful a"]),
        ("New_York/NN/New_York", ["new_york n"]),
        ("over-all/JJ", ["overall a"]),
        ("the/DT it/PRP can/MD in/IN how/WRB !/. 7/CD x/NN blorfle/NN \U0001f600/NN", []),
    ],
)
def test_single_words_survive_a_wrong_lemma_or_tag(entries, text, expected):
    assert entries(text) == expected


def test_a_participle_after_its_auxiliary_is_a_plain_verb(tagged):
    doc = tagged("has/MD/have closed/VBN | is/MD/be closed/VBN | is/MD/be | testing/VBG")
    assert reading_tags(Batch([doc])) == ["MD", "VB", "MD", "VBN", "MD", "VBG"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("we/PRP met/VBD/meet Mr./NNP Baker/NNP", ["meet v"]),
        ("Rice/NNP said/VBD/say it/PRP", ["say v"]),
        ("with/IN Senator/NNP Washington/NNP and/DT them/PRP", []),
        ("in/IN Washington/NNP on/IN Friday/NNP", ["washington n", "friday n"]),
        ("by/IN the/DT Committee/NNP", ["committee n"]),
        ("at/IN Liberty/NNP Mutual/NNP", []),
        ("Markets/NNP Tumble/NNP In/IN Panic/NNP", ["market", "tumble", "panic"]),
        ("it/PRP is/MD TERRIBLE/NNP to/IN us/PRP", ["terrible a"]),
        ("Rubbish/NNP from/IN them/PRP", ["rubbish n"]),
    ],
)  # fmt: skip
def test_names_have_no_sense_but_capitalised_words_do(entries, text, expected):
    found = entries(text)
    assert len(found) == len(expected)
    assert all(map(str.startswith, found, expected))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a/DT hard/JJ disk/NN", ["hard_disk n"]),
        ("the/DT hard/JJ disks/NNS/disk", ["hard_disk n"]),
        ("a/DT hard/JJ -/HYPH disk/NN", ["hard_disk n"]),
        ("she/PRP gave/VBD/give up/RP", ["give_up v"]),
        ("she/PRP gave/VBD/give it/PRP up/RP", ["give_up v"]),
        ("turn/VB the/DT radio/NN off/RP", ["turn_off v", "radio n"]),
        ("he/PRP lost/VBD/lose his/PRP$ temper/NN", ["lose_one's_temper v"]),
        ("the/DT attorneys/NNS/attorney general/NN", ["attorney_general n"]),
        ("we/PRP co/VBP -/HYPH operate/VBP", ["cooperate v"]),
        ("the/DT man/NN", ["man n"]),
        ("go/VB to/IN the/DT shop/NN", ["go v", "shop n"]),
        ("hard/JJ | disk/NN", ["hard a", "disk n"]),
        ("hard/JJ -/: disk/NN", ["hard a", "disk n"]),
        ("give/VB | it/PRP up/RP", ["give v"]),
    ],
)
def test_expressions_are_told_from_literal_sequences(entries, text, expected):
    assert entries(text) == expected


def test_an_expression_never_spans_two_docs(stage, tagged):
    _, leaders = stage.targets(Batch([tagged("hard/JJ"), tagged("disk/NN")]))
    assert leaders.tolist() == [0, 1]


def test_the_words_of_an_expression_share_its_senses(run, tagged, inventory):
    found = run([tagged("she/PRP gave/VBD/give it/PRP up/RP")])
    assert found.leaders.tolist() == [0, 1, 2, 1]
    assert found.senses[1].tolist() == found.senses[3].tolist()
    assert set(found.senses[1]) <= set(inventory.senses_of("give up", "v"))
    assert found.senses[2, 0] == -1
