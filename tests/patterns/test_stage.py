import numpy as np
import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.findings import Uses
from spacy_subjsense.models import Models
from spacy_subjsense.overrides import Overrides
from spacy_subjsense.patterns.stage import PatternStage

COMPLAINED = "he/PRP/nsubj/1 complain/VBD/ROOT/1 of/IN/prep/1 pain/NN/pobj/2"


@pytest.fixture
def clues(parse):
    def find(sentence, patterns, overrides="", subjectivity=None):
        models = Models({"patterns.tsv": patterns.encode()})
        stage = PatternStage(models, Overrides.parse(overrides, "overrides"))
        batch = Batch([parse(sentence)])
        size = len(batch)
        uses = None
        if subjectivity is not None:
            uses = Uses(np.full(size, -1), [None] * size, np.full(size, subjectivity))
        return [(f.words, f.evidence, f.score, f.overridden) for f in stage(batch, uses)]

    return find


def test_the_most_frequent_pattern_at_an_anchor_is_its_clue(clues):
    found = clues(COMPLAINED, "<subj> complained\t9\t0.9\ncomplained of <np>\t20\t0.8")
    assert found == [(range(1, 2), "complained of <np>", 0.8, False)]


def test_an_objective_pattern_silences_only_less_precise_ones(clues):
    patterns = "<subj> complained\t9\t0.9\ncomplained of <np>\t20\t{}\tobjective"
    assert not clues(COMPLAINED, patterns.format(0.95))
    assert clues(COMPLAINED, patterns.format(0.85))


def test_a_pattern_does_not_fire_on_a_confidently_objective_use(clues):
    sentence = "currency/NN/nsubj/1 appreciate/VBD/ROOT/1"
    assert not clues(sentence, "<subj> appreciated", subjectivity=0.01)
    assert clues(sentence, "<subj> appreciated", subjectivity=0.4)
    assert clues(sentence, "<subj> appreciated")


def test_a_word_without_a_subjective_sense_is_not_held_to_its_use(clues):
    assert clues("he/PRP/nsubj/1 doomscroll/VBD/ROOT/1", "<subj> doomscrolled", subjectivity=0.01)


def test_a_veto_replaces_every_pattern_on_its_word(clues):
    overrides = "pattern complains of <np> objective\npattern <subj> complained subjective"
    found = clues(COMPLAINED, "<subj> complained", overrides)
    assert found == [(range(1, 2), "complained of <np>", 0.0, True)]


def test_a_users_pattern_need_not_be_in_the_set_and_ignores_the_use(clues):
    found = clues(COMPLAINED, "endorsed <dobj>", "pattern <subj> complained subjective", 0.0)
    assert found == [(range(1, 2), "<subj> complained", 1.0, True)]


def test_an_empty_batch_has_no_clues(clues):
    assert clues("", "<subj> complained") == []


def test_the_bundled_patterns_mark_opinions_and_leave_facts(parser):
    stage = PatternStage(Models(), Overrides())
    texts = ["The train left the station at noon.", "Investors complained.", "The deal is absurd."]
    found = stage(Batch(list(parser.pipe(texts))), None)
    assert [finding.evidence for finding in found] == ["<subj> complained", "<subj> is absurd"]
