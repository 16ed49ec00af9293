from dataclasses import replace

import numpy as np
import pytest

from spacy_subjsense.senses.classifier import classify
from spacy_subjsense.senses.evidence import Evidence
from spacy_subjsense.senses.gloss_model import gloss_scores
from spacy_subjsense.senses.seeds import Seeds
from spacy_subjsense.senses.word_lists import read_hu_liu, read_mpqa_lexicon, read_ntumc, read_vader

ROWS = np.arange(60)
POLARITIES = np.where(ROWS < 30, ROWS % 3 + 1, 0)


@pytest.fixture(scope="module")
def embeddings():
    vectors = np.eye(4)[POLARITIES] + np.random.default_rng(0).normal(0, 0.1, (60, 4))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


@pytest.fixture(scope="module")
def seeds(glossary, tmp_path_factory):
    """Three senses in every four."""
    labels = ["objective\t", "subjective\tpositive", "subjective\tnegative", "subjective\tneutral"]
    lines = [f"{glossary.ids[row]}\t{labels[POLARITIES[row]]}" for row in ROWS if row % 4]
    path = tmp_path_factory.mktemp("seeds") / "senses.tsv"
    path.write_text("\n".join(["synset\tlabel\tpolarity", *lines]))
    return Seeds.read([path], glossary.row_of)


def test_unlabelled_senses_get_their_label_and_polarity(glossary, embeddings, seeds):
    evidence = Evidence(glossary, [{"good": 1.0, "bad": -1.0}], {glossary.ids[0]: 0.5})
    folds = gloss_scores(glossary, embeddings, seeds)
    scores = classify(np.stack([evidence.features(fold) for fold in folds]), seeds)
    assert ((scores.before_cut() > 0.5) == (ROWS < 30)).all()
    assert (scores.leanings() == POLARITIES)[:30].all()
    assert ((scores.held_out_after_cut(glossary.relations) > 0.5) == seeds.subjective).all()


def test_a_fold_never_sees_its_own_seeds(glossary, embeddings, seeds):
    flipped = replace(seeds, labels=np.where(seeds.folds == 0, 1 - seeds.labels, seeds.labels))
    before, after = (gloss_scores(glossary, embeddings, given) for given in (seeds, flipped))
    assert np.allclose(before[0], after[0])
    assert not np.allclose(before[1], after[1])


def test_word_lists_are_read_as_polarities(tmp_path):
    files = {
        "hu-liu-positive.txt": "; a comment\n\nfine\n",
        "hu-liu-negative.txt": "poor\n",
        "vader.txt": "grim\t-2.0\t0.5\t[-2, -2]\n",
        "ntumc-sense-polarity.tsv": "1-a\tfine\t60\t[60]\n1-a\tokay\t20\t[20]\n",
        "clues.tff": "type=weaksubj len=1 word1=fine pos1=adj\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert read_hu_liu(tmp_path) == {"fine": 1, "poor": -1}
    assert read_vader(tmp_path) == {"grim": -0.5}
    assert read_ntumc(tmp_path) == pytest.approx({"1-a": 0.4})
    assert read_mpqa_lexicon(tmp_path / "clues.tff") == {"fine"}
