import dask.bag as db
import dask.dataframe as dd
import pandas as pd
import pytest

from spacy_subjsense import InputError, distributed, learn_patterns

pytestmark = pytest.mark.filterwarnings("ignore:Sending large graph")
OPTIONS = {"min_frequency": 2, "extend": False}


@pytest.fixture(scope="module")
def texts(paragraphs):
    return [
        *paragraphs,
        *paragraphs,
        "It was sent on Monday.",
        "I hate this awful, stupid plan.",
    ] * 2


@pytest.fixture(scope="module")
def serial(parser, texts):
    learned = learn_patterns(list(parser.pipe(texts)), **OPTIONS)
    assert {figures.subjective for figures in learned.figures.values()} == {True, False}
    return list(learned.figures.items())


def test_a_killed_worker_changes_no_count(death, texts, serial):
    def die_midway(numbered):
        if numbered[0] == 25:
            death()
        return numbered[1]

    corpus = db.from_sequence(list(enumerate(texts)), partition_size=5).map(die_midway)
    learned = distributed.learn_patterns(corpus, "en_core_web_sm", **OPTIONS)
    assert list(learned.figures.items()) == serial


def test_a_dataframe_with_empty_cells(client, parser, texts, serial):
    corpus = dd.from_pandas(pd.DataFrame({"body": [None, *texts, ""]}), npartitions=3)
    learned = distributed.learn_patterns(corpus, parser, column="body", **OPTIONS)
    assert list(learned.figures.items()) == serial


def test_a_workers_error_reaches_the_caller(client, filter_nlp, texts):
    with pytest.raises(InputError, match="dependency parse"):
        distributed.learn_patterns(db.from_sequence(texts, npartitions=2), filter_nlp)
