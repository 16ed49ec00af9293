import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.errors import InputError, SetupError
from spacy_subjsense.senses.lookup import example_of, get_sense, get_senses

ALARM = "07519773-n"


def test_a_sense_is_a_record_of_plain_values():
    sense = get_sense(ALARM)
    assert sense.lemmas == ("alarm", "dismay", "consternation")
    assert (sense.label, sense.polarity) == ("subjective", "negative")
    assert json.loads(json.dumps(asdict(sense)))["subjectivity"] > 0.9


def test_a_word_has_senses_of_both_kinds_in_wordnet_order():
    fear, device, *_ = get_senses("alarm", pos="n")
    assert fear.id == ALARM
    assert (device.label, device.polarity) == ("objective", None)
    assert get_senses("alarm") == get_senses("alarm", "NOUN") + get_senses("alarm", "verb")


@pytest.mark.parametrize(
    ("form", "base", "pos"),
    [
        (" ALARM ", "alarm", None),
        ("alarms", "alarm", None),
        ("complained", "complain", None),
        ("hoped", "hope", "v"),
        ("hopped", "hop", "v"),
        ("went", "go", "v"),
        ("nicest", "nice", "a"),
        ("Gave  up", "give_up", None),
        ("hard disks", "hard disk", None),
        ("hard-disk", "hard disk", None),
        ("old fashioned", "old-fashioned", "a"),
    ],
)
def test_other_spellings_find_the_base_form(form, base, pos):
    assert get_senses(form, pos) == get_senses(base, pos) != []


def test_a_listed_word_is_not_taken_for_an_inflection():
    assert all("interesting" in sense.lemmas for sense in get_senses("interesting"))


@pytest.mark.parametrize("word", ["", " ", "-", "s s s", "qzxv", "🙂"])
def test_an_unknown_word_has_no_senses(word):
    assert get_senses(word) == []


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text("abdeings -_", max_size=6))
def test_every_sense_of_a_word_can_be_got_by_its_id(word):
    senses = get_senses(word)
    assert [get_sense(sense.id) for sense in senses] == senses


def test_a_satellite_id_of_nltk_is_accepted():
    sense = get_senses("absurd", "a")[0]
    assert get_sense(sense.id.replace("-a", "-s")) == sense


@pytest.mark.parametrize("bad", ["alarm", "99999999-n", "alarm.n.01", None, 7519773])
def test_a_bad_id_is_named(bad):
    with pytest.raises(InputError, match=f"{bad!r} is not a WordNet"):
        get_sense(bad)


def test_bad_arguments_are_explained(tmp_path):
    with pytest.raises(InputError, match="no part of speech 'DET'"):
        get_senses("alarm", "DET")
    with pytest.raises(InputError, match="must be a string"):
        get_senses(None)
    with pytest.raises(SetupError, match="missing"):
        get_sense(ALARM, models=tmp_path / "missing")


def test_only_the_senses_of_ambiguous_words_have_examples():
    assert "alarm" in example_of(ALARM)
    assert "*" not in example_of(ALARM)
    assert example_of(get_senses("aardvark")[0].id) is None
