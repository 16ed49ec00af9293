import pytest
import spacy

from spacy_subjsense.errors import InputError, SetupError
from spacy_subjsense.models import Models
from spacy_subjsense.polarity.learn import learn_collocations
from spacy_subjsense.polarity.model import EnglishPolarity


def models_of(model):
    return Models({model.FILE: model.to_bytes()})


@pytest.fixture(scope="module")
def sellers(parser):
    """To those who sell, a high price is good news."""
    return [parser("The price was high.")] * 8 + [parser("The price was low.")] * 8


@pytest.mark.parametrize("stars", [[5] * 8 + [1] * 8, [10] * 8 + [0] * 7 + [float("nan")]])
def test_stars_overturn_a_bundled_collocation(en, sellers, stars):
    models = models_of(learn_collocations(iter(sellers), stars=stars))
    assert en("We got a *high* price.").polarity(models=models) == "positive"
    assert en("The price is not *high*.").polarity(models=models) == "negative"
    assert en("The price is *low*.").clue(models=models).polarity == "negative"
    assert en("The fee is *high*.").polarity(models=models) == "negative"
    assert EnglishPolarity.bundled().adapted == {}


def test_without_stars_the_surroundings_teach(parser):
    texts = ["It is wonderful, with a long draw. I love it.", "It is awful, with a short draw."]
    adapted = learn_collocations(parser.pipe(texts * 8)).adapted
    assert adapted["long draw"] > 0 > adapted["short draw"]


def test_learning_again_keeps_what_was_learned(parser, sellers):
    first = learn_collocations(sellers, stars=[5] * 8 + [1] * 8)
    docs = [parser("The draw was long.")] * 8
    second = learn_collocations(docs, stars=[1] * 8, models=models_of(first))
    assert set(second.adapted) == {"high price", "low price", "long draw"}


def test_chinese(zh, chinese):
    docs = [chinese("价格很高。")] * 8 + [chinese("價格很低。")] * 8
    model = learn_collocations(docs, stars=[5] * 8 + [1] * 8, lang="zh")
    assert zh("今年的价格很*高*。").polarity(models=models_of(model)) == "positive"


@pytest.mark.parametrize(
    ("stars", "message"),
    [([5], "16 texts and 1 star"), (["five"] * 16, "'five'"), ([9] * 16, "says nothing")],
)
def test_bad_stars(sellers, stars, message):
    with pytest.raises(InputError, match=message):
        learn_collocations(sellers, stars=stars)


def test_bad_texts(parser, sellers):
    with pytest.raises(InputError, match="Give more text"):
        learn_collocations([parser("Nothing here.")])
    with pytest.raises(SetupError, match="dependency parse"):
        learn_collocations([spacy.blank("en")("The price was high.")])
    with pytest.raises(InputError, match="lang='en'"):
        learn_collocations(sellers, lang="zh")
