import numpy as np
import pytest

from spacy_subjsense.errors import InputError
from spacy_subjsense.models import Models
from spacy_subjsense.senses.graph import sense_graph
from spacy_subjsense.senses.learn import learn_senses
from spacy_subjsense.senses.lookup import get_sense, get_senses, sense_at, sense_row
from spacy_subjsense.senses.table import SenseTable

ALARM = "07519773-n"


def test_no_seeds_give_the_bundled_table():
    learned, bundled = learn_senses({}), SenseTable.bundled()
    assert np.array_equal(learned.labels, bundled.labels)
    assert np.array_equal(learned.polarities, bundled.polarities)
    assert np.allclose(learned.subjectivity, bundled.subjectivity, atol=2e-3)


@pytest.mark.parametrize(
    ("value", "label", "polarity"),
    [
        ("objective", "objective", None),
        ("both", "both", "negative"),
        ("subjective", "subjective", "negative"),
        ("Positive ", "subjective", "positive"),
        ("neutral", "subjective", "neutral"),
    ],
)
def test_a_users_seed_beats_the_bundled_one(value, label, polarity):
    sense = sense_at(sense_row(ALARM), learn_senses({ALARM: value}))
    assert (sense.label, sense.polarity) == (label, polarity)
    assert get_sense(ALARM).polarity == "negative"


def test_a_seed_pulls_on_its_neighbours():
    aardvark = get_senses("aardvark")[0].id
    seeds = dict.fromkeys(sense_graph(ALARM), "objective") | {aardvark: "negative"}
    learned, bundled = learn_senses(seeds), SenseTable.bundled()
    lowered = set(np.flatnonzero(learned.subjectivity < bundled.subjectivity - 0.005))
    assert lowered - set(map(sense_row, seeds))
    assert sense_at(sense_row(aardvark), learned).polarity == "negative"


def test_a_saved_table_is_used_and_learned_on_top_of(tmp_path):
    device = get_senses("alarm", "n")[1].id
    Models().save_learned(learn_senses({ALARM: "objective"}), tmp_path)
    assert get_sense(device, models=tmp_path).label == "objective"
    Models().save_learned(learn_senses({device: "negative"}, models=tmp_path), tmp_path)
    first, second, *_ = get_senses("alarm", "n", models=str(tmp_path))
    assert (first.label, second.polarity) == ("objective", "negative")
    assert sense_graph(ALARM, models=tmp_path).nodes[ALARM]["seed"] == "objective"


@pytest.mark.parametrize(
    ("seeds", "message"),
    [
        ({"alarm": "objective"}, "'alarm' is not a WordNet"),
        ({ALARM: "scary"}, "has the label 'scary'. Use one of objective"),
        ({ALARM: "objective", ALARM.upper(): "both"}, "objective and both"),
        ([ALARM], "this is a list"),
    ],
)
def test_bad_seeds_are_explained(seeds, message):
    with pytest.raises(InputError, match=message):
        learn_senses(seeds)
