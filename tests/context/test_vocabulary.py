import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.vocabulary import STAND_INS, Vocabulary

WORDS = [*STAND_INS, "awful", "terrible", "hyped", "so", "n't", '"', "good", "😀", "scary"]
VOCAB = spacy.blank("en").vocab


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AWFUL", "awful"),
        ("Awful", "awful"),
        ("n’t", "n't"),
        ("“", '"'),
        ("ｇｏｏｄ", "good"),
        ("sooooo", "so"),
        ("goooood", "good"),
        ("terible", "terrible"),
        ("terrilbe", "terrible"),
        ("terrable", "terrible"),
        ("overhyped", "hyped"),
        ("#awful", "awful"),
        ("😀😀", "😀"),
        ("1,204.5", "<number>"),
        ("Scarry", "<name>"),
        ("zorbly", "<ly>"),
        ("zorb", "<unknown>"),
    ],
)
def test_a_word_finds_the_row_that_was_meant(typed, meant):
    assert WORDS[Vocabulary(WORDS).row(typed)] == meant


def test_letter_case_changes_the_code():
    assert len(set(map(Vocabulary(WORDS).code, ["awful", "Awful", "AWFUL"]))) == 3


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(WORDS).map(str.title) | st.text(min_size=1), min_size=1))
def test_tagging_and_training_give_a_word_the_same_code(words):
    vocabulary = Vocabulary(WORDS)
    batch = Batch([Doc(VOCAB, words=words)], parsed=False)
    assert vocabulary.codes(batch).tolist() == list(map(vocabulary.code, batch.words))
