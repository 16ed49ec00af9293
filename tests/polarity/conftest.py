import pytest
import spacy

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.corpora.training import unmark
from spacy_subjsense.models import Models
from spacy_subjsense.overrides import Overrides
from spacy_subjsense.polarity.languages import language
from spacy_subjsense.polarity.stage import PolarityStage


@pytest.fixture(scope="session")
def chinese():
    return spacy.load("zh_core_web_sm", exclude=["ner"])


class Marked:
    """A parsed text with one word between asterisks."""

    def __init__(self, nlp, marked):
        text, ((_, end),) = unmark(marked)
        self.lang = nlp.lang
        self.batch = batch = Batch([nlp(text)])
        self.word = int(batch.char_ends.searchsorted(end))
        self.context = None
        if self.lang == "en":
            encoder = Encoder.bundled()
            self.context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)

    def use(self):
        kind = language(self.lang)
        uses = kind(self.batch, kind.MODEL.bundled(), self.context).uses()
        return next((use for use in uses if self.word in use.words), None)

    def tag(self, findings=(), priors=None, overrides="", models=None):
        stage = PolarityStage(self.lang, models or Models(), Overrides.parse(overrides, "test"))
        return stage(self.batch, self.context, priors, findings)

    def polarity(self, **options):
        return self.tag(**options)[0][self.word]

    def clue(self, **options):
        return next((f for f in self.tag(**options)[1] if self.word in f.words), None)


@pytest.fixture
def en(parser):
    return lambda marked: Marked(parser, marked)


@pytest.fixture
def zh(chinese):
    return lambda marked: Marked(chinese, marked)
