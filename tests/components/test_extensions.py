import dataclasses

import pytest
from spacy import displacy
from spacy.tokens import Doc, Span, Token

from spacy_subjsense import Clue, ModelError, SetupError, get_sense, register_extensions
from spacy_subjsense.components.extensions import GETTERS

TEXT = (
    "The notes pay no interest. Investors complained about the high fees. The whole deal is absurd."
)


@pytest.fixture
def doc(nlp):
    return nlp(TEXT)


def test_the_three_voices(doc):
    objective, reported, writer = doc.sents
    assert [sentence._.voice for sentence in doc.sents] == ["objective", "reported", "writer"]
    assert doc._.objective_sents == [objective]
    assert doc._.subjective_sents == [reported, writer]
    assert doc._.subjective_share == pytest.approx(2 / 3)
    assert doc[4]._.sense_label == "objective"
    assert doc[10]._.context_polarity == "negative"


def test_a_clue_names_its_holder_and_target(doc):
    [clue] = [clue for clue in doc._.clues if clue.evidence == "<subj> complained"]
    assert isinstance(clue, Clue)
    assert (clue.span.text, clue.kind, clue.voice) == ("complained", "pattern", "reported")
    assert (clue.holder.text, clue.target.text) == ("Investors", "the high fees")
    assert clue.sources == (clue.holder,)
    with pytest.raises(dataclasses.FrozenInstanceError):
        clue.score = 0


def test_token_values(tagged):
    for doc in tagged:
        clue_words = {token.i for clue in doc._.clues for token in clue.span if not token.is_space}
        for token in doc:
            values = token._
            assert values.sense_label == (values.sense and get_sense(values.sense).label)
            assert 0 <= values.subjectivity <= 1
            assert values.is_subjective is (values.subjectivity >= 0.5)
            assert values.context_polarity in ("positive", "negative", "neutral", None)
            if token.pos_ == "ADJ" or token.i in clue_words:
                assert values.context_polarity is not None, token


def test_every_word_of_an_expression_has_its_sense(nlp):
    doc = nlp("She replaced the hard disk.")
    assert doc[3]._.sense == doc[4]._.sense
    assert "hard disk" in {lemma.replace("_", " ") for lemma in get_sense(doc[3]._.sense).lemmas}


def test_sentence_values(tagged):
    for sentence in (sentence for doc in tagged for sentence in doc.sents):
        values = sentence._
        assert 0 <= values.writer_subjectivity <= values.subjectivity <= 1
        assert values.is_subjective is (values.subjectivity >= 0.5)
        assert (values.voice == "objective") is not values.is_subjective
        assert (values.voice == "writer") is (values.writer_subjectivity >= 0.5)
        assert bool(values.clues) is values.is_subjective


def test_clue_values(tagged):
    for doc in tagged:
        assert doc._.clues == [clue for sentence in doc.sents for clue in sentence._.clues]
        marked = [(span.start, span.end, span.label_) for span in doc.spans["subjsense"]]
        assert marked == [(clue.span.start, clue.span.end, clue.kind) for clue in doc._.clues]
        for clue in doc._.clues:
            assert clue.kind in ("sense", "pattern", "collocation", "context")
            assert clue.voice in ("writer", "reported")
            assert clue.evidence
            assert 0 < clue.score <= 1
            assert clue.holder == (clue.sources[-1] if clue.sources else None)


def test_only_strings_and_floats_are_stored(tagged):
    assert {type(value) for doc in tagged for value in doc.user_data.values()} == {str, float}


def test_a_span_takes_the_highest_of_the_sentences_that_it_touches(doc):
    sentences = list(doc.sents)
    assert doc[1:3]._.subjectivity == sentences[0]._.subjectivity
    assert doc[3:8]._.subjectivity == max(s._.subjectivity for s in sentences[:2])
    assert doc[:]._.writer_subjectivity == max(s._.writer_subjectivity for s in sentences)
    for sentence, voice in zip(sentences, ["objective", "reported", "writer"], strict=True):
        sentence._.voice = voice
    assert [doc[:end]._.voice for end in (2, 8, 15)] == ["objective", "reported", "writer"]


def test_a_span_has_the_clues_inside_it(doc):
    assert {clue.span.text for clue in doc[6:8]._.clues} == {"complained"}
    assert doc[13:15]._.clues == []


def test_an_untagged_doc_answers_none(nlp, parser):
    for doc in (parser(TEXT), nlp.make_doc(TEXT), nlp.make_doc("")):
        items = {Token: list(doc), Span: [doc[:], doc[1:3]], Doc: [doc]}
        values = {item._.get(n) for kind in GETTERS for n in GETTERS[kind] for item in items[kind]}
        assert values == {None}


@pytest.mark.parametrize("words", [slice(6, 9), slice(7, 13), slice(3, 13)])
def test_a_slice_that_cuts_a_sentence_answers_none(doc, words):
    part = doc[words].as_doc(copy_user_data=True)
    assert (part[:]._.voice, part[:]._.is_subjective, part[:]._.subjectivity) == (None,) * 3
    assert (part._.clues, part._.subjective_share, part._.objective_sents) == (None,) * 3


@pytest.mark.parametrize("pipeline", ["nlp", "filter_nlp"])
@pytest.mark.parametrize("text", ["", " ", "\n\n\t"])
def test_a_blank_text_holds_no_opinion(request, pipeline, text):
    doc = request.getfixturevalue(pipeline)(text)
    assert (doc._.clues, doc._.subjective_sents, doc._.subjective_share) == ([], [], 0)


def test_a_final_line_break_is_no_objective_sentence(filter_nlp):
    doc = filter_nlp("This is awful.\n")
    assert (doc._.subjective_share, doc._.objective_sents) == (1, [])


@pytest.mark.parametrize("pipeline", ["nlp", "filter_nlp"])
def test_emoji_alone_get_a_verdict(request, pipeline):
    doc = request.getfixturevalue(pipeline)("😡😡 👩‍👩‍👧")
    assert doc[:]._.voice in ("objective", "reported", "writer")


def test_clues_follow_their_words_through_retokenising(doc):
    before = [(clue.kind, clue.holder and clue.holder.text) for clue in doc._.clues]
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
        retokenizer.merge(doc[9:12])
    assert [(clue.kind, clue.holder and clue.holder.text) for clue in doc._.clues] == before
    assert "the high fees" in [clue.span.text for clue in doc._.clues]
    assert doc._.clues[-1].span.text == "absurd"


def test_displacy_shows_the_clues(doc):
    assert "pattern" in displacy.render(doc, style="span", options={"spans_key": "subjsense"})


def test_a_voice_can_be_set_on_a_whole_sentence(parser):
    doc = parser(TEXT)
    for sentence, voice in zip(doc.sents, ["writer", "reported", "objective"], strict=True):
        sentence._.voice = voice
    scores = [(s._.subjectivity, s._.writer_subjectivity) for s in doc.sents]
    assert scores == [(1, 1), (1, 0), (0, 0)]
    with pytest.raises(ValueError, match="whole sentence"):
        doc[1:3]._.voice = "writer"
    with pytest.raises(ValueError, match="not 'opinion'"):
        doc[:6]._.voice = "opinion"


def test_a_doc_from_a_newer_release_is_refused(doc):
    key = ("._.", "subjsense_sentence", 0, None)
    doc.user_data[key] = "99" + doc.user_data[key].removeprefix("1")
    with pytest.raises(ModelError, match=r"format version 99.*Upgrade"):
        _ = doc._.clues


def test_the_stored_format_of_version_one_still_reads(parser):
    register_extensions()
    doc = parser("Hi. Critics hate it.")
    doc.user_data["._.", "subjsense_sentence", 4, None] = "1 16 wsxpv reported 0.900000 0.100000"
    doc.user_data["._.", "subjsense_clues", 4, None] = (
        '[[[8,12],"pattern","<subj> hated",0.9,"negative","reported",[13,15],[[0,7]],false]]'
    )
    assert (doc[2:]._.voice, doc[2:]._.subjectivity) == ("reported", 0.9)
    assert doc[2:]._.clues == [
        Clue(
            doc[3:4],
            "pattern",
            "<subj> hated",
            0.9,
            "negative",
            "reported",
            doc[2:3],
            doc[4:5],
            (doc[2:3],),
        )
    ]


def test_a_name_that_another_package_owns_is_left_alone(tagger):
    Span.set_extension("subjectivity", getter=lambda span: "theirs", force=True)
    try:
        with pytest.raises(SetupError, match=r"Span\._\.subjectivity.*remove_extension"):
            tagger()
        assert Span.get_extension("subjectivity")[2](None) == "theirs"
    finally:
        Span.remove_extension("subjectivity")
        register_extensions()
