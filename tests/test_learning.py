import pytest

from spacy_subjsense import InputError
from spacy_subjsense.learning import Learner
from spacy_subjsense.patterns.notation import notation
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.pipeline import Pipeline

OPINION = "The critics lambasted the stupid, disgusting and awful plan."
FACT = "The depot shipped twelve crates on Monday."


def learned_patterns(folder):
    return set(map(notation, PatternSet.load(folder).figures))


def test_patterns_from_labelled_rows(tmp_path):
    (tmp_path / "a.tsv").write_text("text\tmark\n" + f"{OPINION}\t1\n{FACT}\t0\n" * 6)
    Learner(out=tmp_path / "m", label_column="mark").patterns(tmp_path / "a.tsv", replace=True)
    assert "<subj> lambasted" in learned_patterns(tmp_path / "m")


def test_patterns_from_plain_text_over_two_rounds(tmp_path):
    (tmp_path / "a.tsv").write_text("text\n" + f"{OPINION}\n{FACT}\n" * 12)
    Learner(out=tmp_path / "m").patterns(tmp_path / "a.tsv", replace=True, rounds=2)
    assert "<subj> lambasted" in learned_patterns(tmp_path / "m")


def test_patterns_are_not_saved_over_their_input(tmp_path):
    (tmp_path / "patterns.tsv").write_text(f"text\n{OPINION}\n")
    with pytest.raises(InputError, match="also an input"):
        Learner(out=tmp_path).patterns(tmp_path)


def test_word_senses_from_marked_rows(tmp_path):
    rows = [f"The *bank* opened on day {day}.;09213565-n\n" for day in range(20)]
    (tmp_path / "a.csv").write_text("Text;Sense\n" + "".join(rows))
    Learner(out=tmp_path / "m").wsd(tmp_path / "a.csv")
    doc = Pipeline(models=tmp_path / "m").load()("The bank opened on day 50.")
    assert doc[1]._.sense == "09213565-n"


def test_collocations_from_rated_rows(tmp_path):
    rows = [f"5 stars,The kettle has a high zorp. I love it, {n}.\n" for n in range(20)]
    rows += [f"1 star,The kettle has a low zorp. I hate it, {n}.\n" for n in range(20)]
    (tmp_path / "a.csv").write_text("Rating,Review\n" + "".join(rows).replace("it,", "it"))
    assert "high zorp +" in Learner(out=tmp_path / "m").collocations(tmp_path / "a.csv", stars=True)
