import pytest
import spacy


@pytest.fixture(scope="session")
def parser():
    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def nlp():
    pipeline = spacy.load("en_core_web_sm")
    pipeline.add_pipe("subjsense")
    return pipeline


@pytest.fixture(scope="session")
def filter_nlp():
    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    pipeline.add_pipe("subjsense_filter")
    return pipeline
