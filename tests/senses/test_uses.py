import pytest

from spacy_subjsense.corpora.training import marked_use


@pytest.mark.parametrize(
    ("marked", "is_subjective"),
    [
        ("The sample tested *positive* for lead.", False),
        ("This is a very *positive* step.", True),
        ("The currency *appreciated* by two percent.", False),
        ("We really *appreciated* your kindness.", True),
        ("The sequel is *overhyped*.", True),
        ("The food was *meh*.", True),
    ],
)
def test_a_word_is_judged_by_its_use(nlp, marked, is_subjective):
    use = marked_use(marked)
    assert nlp(use.text).char_span(use.start, use.end)[0]._.is_subjective is is_subjective


def test_the_words_of_an_expression_share_their_values(nlp):
    hard, disk = nlp("The data is on a hard disk.")[5:7]
    assert hard._.sense == disk._.sense is not None
    assert hard._.subjectivity == disk._.subjectivity < 0.5
