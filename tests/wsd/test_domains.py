import pytest

from spacy_subjsense import settings
from spacy_subjsense.errors import SetupError
from spacy_subjsense.models import Models
from spacy_subjsense.wsd.domains import check_domains
from spacy_subjsense.wsd.stage import WsdStage


@pytest.fixture
def table():
    pytest.importorskip("spacy_wordnet")


@pytest.mark.parametrize(
    ("domain", "text", "word", "entry", "number"),
    [
        ("medicine", "The result was positive.", "positive", "positive a", 4),
        ("economy", "They looked at the bond.", "bond", "bond n", 2),
        ("chemistry", "They looked at the bond.", "bond", "bond n", 1),
    ],
)
def test_a_domain_leans_towards_its_senses(
    table, chance, inventory, domain, text, word, entry, number
):
    sense = inventory.senses_of(*entry.split())[number - 1]
    leaning = chance(text, word, sense, stage=WsdStage(Models(), [domain]))
    assert leaning > chance(text, word, sense) + 0.1


def test_a_clear_context_outweighs_the_domain(table, chance, inventory):
    clinical = inventory.senses_of("positive", "a")[3]
    text = "She has a wonderfully positive attitude to life."
    assert chance(text, "positive", clinical, stage=WsdStage(Models(), ["medicine"])) < 0.5


def test_an_unknown_domain_gets_suggestions(table):
    with pytest.raises(SetupError, match="Did you mean 'medicine'"):
        check_domains(["economy", "Medical"])
    with pytest.raises(SetupError, match="Choose from acoustics, administration"):
        check_domains(["zzz"])


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(settings, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match="`domains` extra"):
        check_domains(["medicine"])
