from itertools import pairwise

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.attribution.quotations import LONGEST, find_quotations, quoted_words
from spacy_subjsense.batch import Batch

BLANK = spacy.blank("en")
BLANK.add_pipe("sentencizer")


def batch_of(*texts):
    return Batch(list(BLANK.pipe(texts)), parsed=False)


def quoted(text):
    doc = BLANK(text)
    batch = Batch([doc], parsed=False)
    tokens = batch.token_of
    return [doc[tokens[q.start] : tokens[q.stop - 1] + 1].text for q in find_quotations(batch)]


@pytest.mark.parametrize("marks", ['""', "“”", "''", "‘’", "«»", "„“", ("``", "''")])
def test_every_kind_of_mark(marks):
    opening, closing = marks
    assert quoted(f"He said {opening}we won. It was hard.{closing} Then he left.") == [
        "we won. It was hard."
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\"It is 'bad',\" he said.", ["It is 'bad',", "bad"]),
        ("“He said “no” to us,” she said.", ["He said “no” to us,", "no"]),
        ('"One," he said, "two."', ["One,", "two."]),
        ('She said " spaced out " to me.', ["spaced out"]),
        ('It failed ("badly") again.', ["badly"]),
        ('"We lost in 2019" was all he said.', ["We lost in 2019"]),
        ('"The 15" screen is great," she said.', ['The 15" screen is great,']),
        ("'The players' mood was poor,' he said.", ["The players' mood was poor,"]),
    ],
)
def test_pairs(text, expected):
    assert quoted(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        '"',
        '""',
        "The players' union and the teachers' union met.",
        'A 15" screen and a 13" screen.',
        "Rock 'n' roll in the '90s was the kids' thing.",
        "It’s the workers’ day, isn’t it?",
        "He is 6' tall and 'never closed this. More text.",
    ],
)
def test_apostrophes_and_inches_quote_nothing(text):
    assert not quoted_words(batch_of(text)).any()


def test_an_unclosed_mark_ends_with_its_sentence():
    assert quoted('He said "we won. The match ended at six. Fans left.') == ["we won."]


def test_an_unclosed_mark_does_not_pair_with_a_distant_one():
    text = 'He said "we won. ' + "Fans left. " * LONGEST + 'It was over."'
    assert quoted(text) == ["we won."]


def test_a_quotation_runs_on_where_each_paragraph_reopens_it():
    assert quoted('"One. Two.\n\n"Three.\n\n"Four," he said.') == ['One. Two.\n\n"Three.\n\n"Four,']


def test_a_paragraph_with_no_mark_stops_it():
    assert quoted('"One.\n\nPlain text.\n\n"Two," he said.') == ["One.", "Two,"]


PIECES = [*"\"'“”‘’`.,:(", "``", "''", " ", " ", "\n\n", "word ", "dogs", "15", "😀"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@given(st.lists(TEXTS, min_size=1, max_size=4))
@settings(derandomize=True, deadline=None, max_examples=200)
def test_a_doc_reads_the_same_in_any_batch(texts):
    batch = batch_of(*texts)
    together = quoted_words(batch)
    assert together.dtype == bool
    for text, (start, stop) in zip(texts, pairwise(batch.doc_bounds), strict=True):
        assert together[start:stop].tolist() == quoted_words(batch_of(text)).tolist()
