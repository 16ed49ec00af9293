import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.models import Models
from spacy_subjsense.wsd.stage import WsdStage


@pytest.fixture(scope="session")
def inventory():
    return Inventory.bundled()


@pytest.fixture(scope="session")
def stage():
    return WsdStage(Models())


@pytest.fixture(scope="session")
def run(stage):
    """The candidates of some Docs."""

    def run(docs, stage=stage):
        batch, encoder = Batch(docs), Encoder.bundled()
        return stage(batch, encoder.read(encoder.vocabulary.codes(batch), batch.bounds))

    return run


@pytest.fixture(scope="session")
def chance(run, parser):
    """The probability that a word of a text has a sense."""

    def chance(text, word, sense, **options):
        doc = parser(text)
        found, place = run([doc], **options), [token.text for token in doc].index(word)
        return found.probabilities[place][found.senses[place] == sense].sum()

    return chance


@pytest.fixture(scope="session")
def tagged():
    """A Doc from words written as form/TAG or form/TAG/lemma; `|` ends a sentence."""
    from spacy.lang.en import English
    from spacy.tokens import Doc

    vocab = English().vocab
    parts = {
        "NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV", "WRB": "ADV",
        "DT": "DET", "PRP": "PRON", "RP": "ADP", "IN": "ADP", "MD": "AUX", "CD": "NUM",
    }  # fmt: skip

    def tagged(text):
        rows = [
            (*f"{item}/{item.split('/')[0]}".replace("_", " ").split("/")[:3], place == 0)
            for sentence in text.split("|")
            for place, item in enumerate(sentence.split())
        ]
        words, tags, lemmas, starts = map(list, zip(*rows, strict=True))
        pos = [next((parts[key] for key in parts if t.startswith(key)), "PUNCT") for t in tags]
        spaces = ["HYPH" not in tags[n : n + 2] for n in range(len(tags))]
        return Doc(vocab, words, spaces, tags=tags, pos=pos, lemmas=lemmas, sent_starts=starts)

    return tagged


@pytest.fixture(scope="session")
def entries(stage, inventory, tagged):
    """The entries that the stage finds in a text with given tags."""
    return lambda text: [
        inventory.entries[entry] for entry in stage.targets(Batch([tagged(text)]))[0].entries
    ]
