import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense import InputError
from spacy_subjsense.batch import Batch
from spacy_subjsense.overrides import Overrides

FILE = """# Our clinic's entries
word positive objective
sense 07519773-n objective   # alarm as fear
pattern <subj> complains wrong
collocation long shelf life good
"""


def parse(text):
    return Overrides.parse(text, "mine.txt")


def test_the_four_kinds():
    assert parse(FILE) == Overrides(
        {"positive": "objective"},
        {"07519773-n": "objective"},
        {"<subj> complained": "objective"},
        {("long", "shelf life"): "positive"},
    )


@pytest.mark.parametrize(
    "text",
    [
        "word side effect objective",
        "  WORD   Side\u00a0Effect  Objective  ",
        "word\tside effect\tobjective\t\t",
        "kind,entry,value\r\nword,side effect,objective,,\r\n,,,\r\n",
        '"word";"side effect";"objective";# a note',
        'sep=;\nValue;Note;Entry;Kind\nobjective;"seen; often";side effect;word',
        "word side\u200b effect objective\0",
        "word: “side effect” = fact",
        "word 'side effect' -> objective.",
        "| word | side effect | objective |",
        "word side effect objective\n\nword side effect objective",
    ],
)
def test_an_entry_as_people_type_it(text):
    assert parse(text) == Overrides({"side effect": "objective"})


@pytest.mark.parametrize("entry", [":)", "#fail", "c++", "1,000", "covid-19", "don't", "高"])
def test_an_entry_keeps_its_own_punctuation(entry):
    assert parse(f"word {entry} negative").words == {entry: "negative"}


@pytest.mark.parametrize("entry", ["long + shelf life", "long with shelf life", "long,shelf life"])
def test_a_collocation_as_people_type_it(entry):
    assert parse(f"collocation {entry} good").collocations == {("long", "shelf life"): "positive"}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("positive objective", "not an entry"),
        ("word objective", "not an entry"),
        ("word acute neutral", "a word can be objective or .*not 'neutral'"),
        ("word acute is objective", 'drop "is"'),
        ("word acute, mild objective", "several entries"),
        ("word mild subjective", "subjective here and objective above"),
        ("sense 7519773 objective", "not a WordNet 3.0 sense id"),
        ("pattern complained wrong", "fits no template"),
        ("collocation long good", "lacks a target"),
        ("word" + " ," * 50_000 + "x!", "not an entry"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(InputError, match=f"mine.txt, line 3: .*{message}"):
        parse(f"word mild objective\n\n{line}")


PIECES = ["word", "sense", "pattern", "collocation", "good", "objective", "<subj>", *' ,;:"#\t\n+']


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4)).map(" ".join))
def test_any_text_is_read_or_refused(text):
    try:
        overrides = parse(text)
    except InputError as error:
        assert str(error).startswith("mine.txt, line ")
    else:
        assert all(overrides.words) and all(map(all, overrides.collocations))


@pytest.mark.parametrize(
    ("entries", "text", "found"),
    [
        (["scar"], "Scars, scarred, scared, scarce", ["Scars", "scarred"]),
        (["worry", "fee"], "worried, worrying, fees, feed", ["worried", "worrying", "fees"]),
        (["give up", "side effect"], "Giving up on side\neffects", ["Giving up", "side effects"]),
        (["side", "side effect", "effect"], "a side effect, a side", ["side effect", "side"]),
        (["not able"], "notable, not able", ["not able"]),
        (["u.s.", "can't", "x-ray"], "U.S. can’t X-ray", ["U.S.", "ca n’t", "X - ray"]),
        (["rain. it"], "It will rain. It will.", []),
    ],
)
def test_words_are_found_in_their_regular_forms(filter_nlp, entries, text, found):
    batch = Batch([filter_nlp(text)], parsed=False)
    findings = parse("\n".join(f"word {entry} bad" for entry in entries)).find_words(batch)
    assert [" ".join(batch.words[word] for word in f.words) for f in findings] == found


@pytest.fixture
def overridden(parser, tagger, tmp_path):
    def tag(entries, text, *factories):
        (tmp_path / "mine.txt").write_text(entries, "utf-8")
        pipeline = tagger(*factories, overrides=str(tmp_path / "mine.txt"))
        return pipeline(parser(text) if isinstance(text, str) else text)

    return tag


@pytest.mark.parametrize("factory", ["subjsense", "subjsense_filter"])
def test_an_objective_word_loses_its_clue_and_its_verdict(overridden, factory):
    text = "The sample was wonderful."
    assert overridden("", text, factory)[:]._.voice == "writer"
    doc = overridden("word wonderful objective", text, factory)
    assert (doc[:]._.voice, doc._.clues, list(doc.spans["subjsense"])) == ("objective", [], [])
    assert not doc[3]._.is_subjective


@pytest.mark.parametrize("factory", ["subjsense", "subjsense_filter"])
def test_an_objective_word_leaves_other_opinions_alone(overridden, factory):
    doc = overridden("word positive objective", "Sadly, the awful test was positive.", factory)
    assert doc[:]._.is_subjective
    assert "positive" not in [token.text for clue in doc._.clues for token in clue.span]


@pytest.mark.parametrize("factory", ["subjsense", "subjsense_filter"])
def test_a_polar_word_gains_a_clue_and_a_verdict(overridden, factory):
    text = "The box contained a brick."
    assert overridden("", text, factory)[:]._.voice == "objective"
    doc = overridden("word brick negative", text, factory)
    assert doc[:]._.voice == "writer"
    assert ("brick", "negative", 1) in [(c.span.text, c.polarity, c.score) for c in doc._.clues]


def test_an_entry_is_still_negated(overridden):
    doc = overridden("word crunchy positive", "The bread is not crunchy.")
    assert doc[4]._.context_polarity == "negative"


def test_a_phrase_matches_a_merged_token(overridden, parser):
    doc = parser("We landed in New York.")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[3:5])
    assert overridden("word new york positive", doc)[3]._.is_subjective


def test_a_sense(overridden, nlp):
    text = "The box contained a brick."
    sense = nlp(text)[4]._.sense
    doc = overridden(f"sense {sense} negative", text)
    assert (doc[4]._.sense_label, doc[4]._.context_polarity) == ("subjective", "negative")
    assert doc[:]._.is_subjective
    assert sense in [clue.evidence for clue in doc._.clues]
    assert not overridden(f"sense {sense} negative\nword brick objective", text)[:]._.is_subjective
    assert nlp(text)[4]._.sense_label == "objective"


def test_a_wrong_pattern(overridden):
    text = "Investors complained."
    assert "<subj> complained" in [clue.evidence for clue in overridden("", text)._.clues]
    doc = overridden("pattern <subj> complained wrong", text)
    assert (doc[:]._.voice, doc._.clues) == ("objective", [])


def test_a_new_pattern(overridden):
    doc = overridden("pattern <subj> rebooted subjective", "The server has rebooted twice.")
    assert doc[:]._.is_subjective
    assert "<subj> rebooted" in [clue.evidence for clue in doc._.clues]


@pytest.mark.parametrize("value", ["positive", "negative"])
def test_a_collocation(overridden, value):
    doc = overridden(f"collocation long shelf life {value}", "The milk has a long shelf life.")
    assert doc[4]._.context_polarity == value
    assert doc[:]._.is_subjective
    assert ("collocation", value) in [(clue.kind, clue.polarity) for clue in doc._.clues]


def test_a_neutral_collocation(overridden):
    doc = overridden("collocation high fee neutral", "The bank charges high fees.")
    assert doc[3]._.context_polarity == "neutral"
    assert "collocation" not in [clue.kind for clue in doc._.clues]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_windows(tmp_path, encoding):
    (tmp_path / "mine.txt").write_bytes("word café negative\r\n".encode(encoding))
    nlp = spacy.blank("en")
    nlp.add_pipe("subjsense_filter", config={"overrides": str(tmp_path / "mine.txt")})
    assert [clue.evidence for clue in nlp("Café")._.clues] == ["café"]


def test_the_file_is_checked_when_the_component_is_added(tagger, tmp_path):
    (tmp_path / "mine.txt").write_text("word mild\n")
    with pytest.raises(InputError, match=r"mine\.txt, line 1"):
        tagger(overrides=str(tmp_path / "mine.txt"))
