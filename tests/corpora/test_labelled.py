import pytest

from spacy_subjsense import InputError
from spacy_subjsense.corpora.inputs import Reading
from spacy_subjsense.corpora.labelled import LABEL_COLUMNS, read_labelled, sentence_label, stars


@pytest.mark.parametrize(
    ("label", "cells"),
    [
        (
            "subjective",
            ["SUBJ", " Opinion ", "subjective.", 1, 1.0, "1,0", True, "Yes", "ＳＵＢＪ"],
        ),
        ("objective", ["OBJ", "Fact", 0, "0.0", False]),
        ("writer", ["Writer", "writer’s"]),
        ("reported", ["REPORTED"]),
    ],
)
def test_labels_as_people_write_them(label, cells):
    assert {sentence_label(cell) for cell in cells} == {label}


@pytest.mark.parametrize("cell", [-1, 10, 0.5, "positive", "", None])
def test_other_labels_are_not_guessed(cell):
    with pytest.raises(InputError, match="not a label"):
        sentence_label(cell)


def test_stars():
    assert list(map(stars, [5, "4,5", "3 stars", "2/5", ""])) == [5, 4.5, 3, 2, None]
    with pytest.raises(InputError, match="not a rating"):
        stars("good")


def test_a_bad_label_is_named_by_line_and_a_missing_column_once(tmp_path):
    (tmp_path / "a.csv").write_text("Sentence,Label\nGood,SUBJ\nOdd,maybe\n")
    (tmp_path / "b.csv").write_text("text,mark\nGood,1\nRed,0\n")
    errors = []
    reading = Reading(on_error=errors.append)
    read = read_labelled(tmp_path, sentence_label, LABEL_COLUMNS, reading=reading)
    assert [(record.text, label) for record, label in read] == [("Good", "subjective")]
    label, column = map(str, errors)
    assert "a.csv:3: 'maybe'" in label
    assert "'mark'" in column


def test_rival_label_columns_are_named_once(tmp_path):
    (tmp_path / "a.csv").write_text("sentence,voice,is_subjective\n" + "Good,writer,True\n" * 3)
    errors = []
    reading = Reading(on_error=errors.append)
    assert not list(read_labelled(tmp_path, sentence_label, LABEL_COLUMNS, reading=reading))
    [error] = errors
    assert "'voice' and 'is_subjective' could each be meant. Choose one" in str(error)
