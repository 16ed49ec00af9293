import numpy as np
import pytest
from sklearn import metrics

from spacy_subjsense.evaluation import Scores, evaluate
from spacy_subjsense.pipeline import Pipeline


def test_scores_match_scikit_learn():
    random = np.random.default_rng(0)
    gold, scores = random.random(200) < 0.4, random.random(200)
    found, ours = scores >= 0.3, Scores.at(0.3, gold, scores)
    assert (ours.precision, ours.recall, ours.f1) == pytest.approx(
        metrics.precision_recall_fscore_support(gold, found, average="binary")[:3]
    )
    assert ours.macro_f1 == pytest.approx(metrics.f1_score(gold, found, average="macro"))
    assert ours.accuracy == pytest.approx(metrics.accuracy_score(gold, found))


def test_targets_mistakes_and_the_best_threshold(tmp_path):
    (tmp_path / "a.csv").write_text(
        "text,label\nThis is a stupid and awful plan.,writer\n"
        "Critics said that they hated it.,reported\nThe box holds 12 eggs.,fact\n"
    )
    result = evaluate(tmp_path, Pipeline(parse=False, threshold=0))
    assert (result.examples, result.positives, result.scores.recall) == (3, 2, 1)
    assert [(mistake.line, mistake.label) for mistake in result.mistakes] == [(4, "objective")]
    assert result.best.f1 == 1
    assert evaluate(tmp_path, Pipeline(parse=False), target="writer").positives == 1
