import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

RANT = "This airline is a disgrace. I hate every minute of it. The food is revolting."
REPORT = "The plant opened in 1998. It employs 240 people. Production starts at six."
PIECES = [
    *RANT.split(),
    *REPORT.split(),
    *("She", "said", "Critics", "fear", '"', "“", "”", "\n", "\n\n", "not", "😀", "?"),
]


def pipeline(factory, sentence_model):
    if factory == "subjsense":
        nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    else:
        nlp = spacy.blank("en")
        nlp.add_pipe("sentencizer")
    nlp.add_pipe(factory, config={"sentence_model": sentence_model})
    return nlp


@pytest.fixture(
    scope="module",
    params=[(f, m) for f in ("subjsense", "subjsense_filter") for m in ("light", "accurate")],
    ids="-".join,
)
def tagger(request):
    return pipeline(*request.param)


def voices(doc):
    return [sentence._.voice for sentence in doc.sents]


@pytest.mark.parametrize(
    ("text", "voice"),
    [
        pytest.param("The law firm moved to Leeds.", "objective", id="part of speech"),
        pytest.param("The drive stores data on a hard disk.", "objective", id="expression"),
        pytest.param("The sample tested positive for lead.", "objective", id="sense"),
        pytest.param("Kindly return the form by Monday.", "objective", id="polite formula"),
        pytest.param("The minister botched the rollout.", "writer", id="rare word"),
        pytest.param("The soup isn't bad.", "writer", id="contracted negation"),
        pytest.param("The soup isn’t bad.", "writer", id="curly apostrophe"),
        pytest.param("THIS PHONE IS TERRIBLE", "writer", id="capitals"),
        pytest.param("Unions fear further job cuts.", "reported", id="reported"),
    ],
)
def test_faults_of_word_lists(tagger, text, voice):
    assert voices(tagger(text)) == [voice]


def test_the_light_networks_read_through_a_misspelling(nlp, filter_nlp):
    text = "This phone is terribel."
    assert voices(nlp(text)) == voices(filter_nlp(text)) == ["writer"]


def test_a_word_with_no_sense(nlp):
    assert nlp("The zorbly gasket might leak.")[1]._.sense is None


def test_a_fact_inside_a_rant_stays_objective(tagger):
    assert (
        voices(tagger(f"{RANT} The flight left Leeds at 9:40 on Monday. {RANT}"))[3] == "objective"
    )


def test_a_lone_opinion_inside_a_report_is_found(tagger):
    found = voices(tagger(f"{REPORT} The design is absurd. {REPORT}"))
    assert found == [*["objective"] * 3, "writer", *["objective"] * 3]


def test_a_sentence_inside_an_open_quotation_is_reported(tagger):
    doc = tagger('The mayor said: "We were lied to. This plan is a disgrace. It must be stopped."')
    assert voices(doc)[1] == "reported"


def test_an_opinion_at_the_end_of_a_long_sentence_counts():
    nlp = pipeline("subjsense_filter", "accurate")
    listing = "The box holds " + "a cable, two screws, a bracket, " * 80
    assert voices(nlp(f"{listing}and a manual.")) == ["objective"]
    assert voices(nlp(f"{listing}and I absolutely hate this awful, useless junk.")) == ["writer"]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map(" ".join))
def test_the_verdict_and_its_clues_agree(tagger, text):
    for sentence in tagger(text).sents:
        clue_voices = {clue.voice for clue in sentence._.clues}
        assert 0 <= sentence._.writer_subjectivity <= sentence._.subjectivity <= 1
        assert sentence._.is_subjective == (sentence._.subjectivity >= 0.5) == bool(clue_voices)
        assert (sentence._.voice == "writer") == ("writer" in clue_voices)


def test_scores_do_not_depend_on_the_batch(tagger):
    texts = [RANT, REPORT, '"It is', "awful.", "", "Critics fear the worst."]
    for alone, piped in zip(map(tagger, texts), tagger.pipe(texts), strict=True):
        scores = [[s._.subjectivity for s in doc.sents] for doc in (alone, piped)]
        assert scores[0] == pytest.approx(scores[1], abs=1e-4)
