import numpy as np
import pytest
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_subjsense.inventory import Inventory
from spacy_subjsense.senses.distributional import (
    LEAST_DISTANCE,
    Instances,
    JiangConrath,
    SenseScorer,
    as_features,
)

# A root, feeling, device, the two senses of "alarm", panic and detector.
ANCESTORS = [[0], [0, 1], [0, 2], [0, 1, 3], [0, 2, 4], [0, 1, 5], [0, 2, 6]]
CONTENT = np.array([0.0, 3, 3, 4, 4, 4, 4])
ALARM = ("alarm", "n")


@pytest.fixture
def scorer():
    inventory = Inventory(
        ids=[f"{row:08d}-n" for row in range(7)],
        synonyms=["entity", "feeling", "device", "alarm", "Alarm siren", "panic", "detector"],
        entries=["alarm n", "panic n", "detector n"],
        entry_bounds=np.array([0, 2, 3, 4]),
        entry_senses=np.array([3, 4, 5, 6]),
        entry_counts=np.zeros(4),
    )
    instances = Instances()
    instances.inside.update({("panic", "n"): 3})
    instances.outside.update({("panic", "n"): 1, ("detector", "n"): 2})
    thesaurus = {ALARM: ["panic", "unseen", "detector"]}
    return SenseScorer(inventory, JiangConrath(ANCESTORS, CONTENT), thesaurus, instances)


def test_similarity_is_the_inverse_of_the_distance_through_the_closest_ancestor():
    similarity = JiangConrath(ANCESTORS, CONTENT)([3, 4], [5, 6, 3])
    assert np.allclose(similarity, [[1 / 2, 1 / 8, 1 / LEAST_DISTANCE], [1 / 8, 1 / 2, 1 / 8]])


def test_all_shares_each_similar_word_between_the_senses(scorer):
    fear = (0.8 * (3 - 1) - 0.2 * 2) / (0.8 * 4 + 0.2 * 2)
    device = (0.2 * (3 - 1) - 0.8 * 2) / (0.2 * 4 + 0.8 * 2)
    assert scorer.word_scores(ALARM, 100, selected=False) == pytest.approx({3: fear, 4: device})


def test_selected_gives_each_similar_word_to_its_closest_sense(scorer):
    assert scorer.word_scores(ALARM, 100, selected=True) == pytest.approx({3: 0.5, 4: -1})


def test_a_sense_without_evidence_has_no_score(scorer):
    scores = scorer.synset_scores([3, 4, 5], 1, selected=True)
    assert np.allclose(as_features(scores), [[0.5, 1], [0, 0], [0, 0]])


def test_nouns_and_verbs_are_counted_inside_and_outside_expressions():
    words, lemmas = ["So", "Fears", "grew", "fast"], ["so", "Fear", "grow", "fast"]
    doc = Doc(Vocab(), words, lemmas=lemmas, pos=["ADV", "NOUN", "VERB", "ADV"])
    instances = Instances()
    instances.add(doc[1:], [(0, 5)])
    assert (instances.inside, instances.outside) == ({("fear", "n"): 1}, {("grow", "v"): 1})
