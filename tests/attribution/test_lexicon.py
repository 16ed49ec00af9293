import pytest

from spacy_subjsense.attribution.lexicon import HOLDS, JUDGED, PERSON, STIRS, bundled_lexicon

LEXICON = bundled_lexicon()


def test_each_table_has_only_the_classes_that_the_rules_know():
    def kinds(table):
        return {frame.kind for frame in table.values()}

    assert kinds(LEXICON.verbs) == {"says", "tells", "holds", "stirs", "judged"}
    assert kinds(LEXICON.nouns) == {"says", "holds", "names", "judged"}
    assert kinds(LEXICON.adjectives) == {"holds", "judged", "degree", "comment"}


def test_british_spellings_share_an_entry():
    assert LEXICON.verbs["criticise"] is LEXICON.verbs["criticize"]


def test_the_participles_of_a_verb_whose_object_feels_are_adjectives():
    assert LEXICON.verbs["annoy"].kind == STIRS
    assert LEXICON.adjectives["annoyed"].kind == HOLDS
    assert LEXICON.adjectives["annoying"].kind == JUDGED


@pytest.mark.parametrize(
    ("adverb", "adjective"),
    [("angrily", "angry"), ("proudly", "proud"), ("enthusiastically", "enthusiastic")],
)
def test_an_adverb_takes_its_adjectives_entry(adverb, adjective):
    assert LEXICON.adverb(adverb) is LEXICON.adjectives[adjective]


def test_an_ending_shows_a_person():
    assert LEXICON.holder_kind("oncologist") == PERSON
    assert LEXICON.holder_kind("blender") is None
