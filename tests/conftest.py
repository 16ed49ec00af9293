from pathlib import Path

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


@pytest.fixture(scope="session")
def paragraphs():
    """The example corpus: news, an editorial, a review and a clinical note."""
    files = sorted((Path(__file__).parent.parent / "corpus_examples").glob("*.txt"))
    return [part.strip() for file in files for part in file.read_text("utf-8").split("\n\n")]


@pytest.fixture(scope="session")
def tagger(parser):
    """Makes a pipeline of these factories alone, for Docs from `parser`, which loads just once."""

    def make(*factories, **config):
        pipeline = spacy.blank("en", vocab=parser.vocab)
        for factory in factories or ["subjsense"]:
            pipeline.add_pipe(factory, config=config)
        return pipeline

    return make
