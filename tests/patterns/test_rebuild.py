from spacy_subjsense.patterns.notation import notation, readings
from spacy_subjsense.rebuild.patterns import Tally, select

FACTS = {"<subj> arrived": (500, 0.2, 0.01)}


def selected(rows):
    """Each row is a pattern's frequency, its precision, and its anchor's cue probability."""
    tallies = {
        readings(text)[0]: Tally(n, n * precision, n * cue)
        for text, (n, precision, cue) in (FACTS | rows).items()
    }
    return {notation(pattern): f.frequency for pattern, f in select(tallies).figures.items()}


def test_a_topic_that_draws_opinions_is_no_pattern():
    rows = {"<subj> complained": (50, 0.95, 0.9), "<np>'s senator": (50, 0.95, 0.02)}
    assert selected(rows) == {"<subj> complained": 50}


def test_a_seen_pattern_vouches_for_its_paraphrase():
    assert selected({"absurd <np>": (9, 0.95, 0.9)}) == {"absurd <np>": 9, "<subj> is absurd": 0}


def test_a_patterns_own_instances_outweigh_its_anchors():
    rows = {"<subj> appreciated": (200, 0.9, 0.9), "appreciated against <np>": (9, 0.1, 0.1)}
    assert selected(rows) == {"<subj> appreciated": 200}


def test_a_rare_anchor_must_also_be_a_clue_by_its_senses():
    rows = {"<np>'s outrage": (6, 1, 1), "<np>'s stapler": (6, 1, 1)}
    assert selected(rows) == {"<np>'s outrage": 6}
