"""The stages as components of their own."""

import pytest
from spacy.tokens import DocBin

STAGES = [f"subjsense_{name}" for name in ("wsd", "senses", "patterns", "polarity", "sentences")]
OVERRIDES = """
word positive objective
word ferry negative
word give up subjective
pattern <subj> complained objective
collocation long detour positive
"""


def test_five_stages_give_exactly_what_one_component_gives(parser, tagger, texts, assert_same):
    docs = list(parser.pipe(texts))
    together = list(tagger().pipe(doc.copy() for doc in docs))
    apart = list(tagger(*STAGES).pipe(docs))
    assert_same(apart, together)
    assert [doc.user_data for doc in apart] == [doc.user_data for doc in together]


def test_five_stages_agree_under_overrides(parser, tagger, texts, assert_same, tmp_path):
    file = tmp_path / "overrides.txt"
    file.write_text(OVERRIDES)
    apart = tagger(*STAGES, overrides=str(file)).pipe(parser.pipe(texts))
    assert_same(apart, tagger(overrides=str(file)).pipe(parser.pipe(texts)))


def test_docs_can_be_stored_between_stages(parser, tagger, texts, tagged, assert_same):
    docs = parser.pipe(texts)
    for stage in STAGES:
        data = DocBin(docs=tagger(stage).pipe(docs), store_user_data=True).to_bytes()
        docs = DocBin().from_bytes(data).get_docs(parser.vocab)
    assert_same(docs, tagged)


def test_the_five_stages_run_again(tagger, tagged, assert_same):
    assert_same(tagger(*STAGES).pipe(doc.copy() for doc in tagged), tagged)


@pytest.mark.parametrize("first", range(1, 5))
def test_the_later_stages_run_again(tagger, tagged, assert_same, first):
    assert_same(tagger(*STAGES[first:]).pipe(doc.copy() for doc in tagged), tagged)


def test_each_stage_runs_twice(parser, tagger, texts, tagged, assert_same):
    docs = parser.pipe(texts)
    for stage in map(tagger, STAGES):
        docs = stage.pipe(stage.pipe(docs))
    assert_same(docs, tagged)


def test_tagged_docs_are_judged_again_at_another_threshold(
    parser, tagger, texts, tagged, assert_same
):
    strict = tagger(threshold=1.0).pipe(parser.pipe(texts))
    assert_same(tagger("subjsense_sentences").pipe(strict), tagged)


def test_a_stage_sets_only_its_own_values(parser, tagger):
    doc = tagger("subjsense_wsd")(parser("The whole deal is absurd."))
    absurd = doc[4]._
    assert absurd.sense.endswith("-a")
    assert (absurd.sense_label, absurd.subjectivity, absurd.context_polarity) == (None, None, None)
    tagger("subjsense_senses")(doc)
    assert (absurd.sense_label, absurd.context_polarity) == ("subjective", None)
    assert (doc[:]._.voice, doc._.subjective_share) == (None, None)


def test_patterns_and_polarity_work_alone(parser, tagger):
    text = "Investors complained about the high fees."
    assert {c.kind for c in tagger("subjsense_patterns")(parser(text))._.clues} == {"pattern"}
    assert tagger("subjsense_polarity")(parser("Awful fees."))[0]._.context_polarity == "negative"


def test_a_sense_set_by_hand_is_the_one_that_is_labelled(parser, tagger):
    doc = tagger("subjsense_wsd")(parser("The alarm rang."))
    doc[1]._.sense = "07519773-n"
    assert tagger("subjsense_senses")(doc)[1]._.sense_label == "subjective"
    tagger("subjsense_sentences")(tagger(*STAGES[2:])(doc))
    assert doc[1]._.sense == "07519773-n"


def test_docs_with_and_without_senses_share_a_batch(parser, tagger, paragraphs, assert_same):
    def docs():
        sensed = tagger(*STAGES[:2])
        return [sensed(doc) if n % 2 else doc for n, doc in enumerate(parser.pipe(paragraphs))]

    later = tagger(*STAGES[2:4])
    assert_same(later.pipe(docs()), map(later, docs()))


def test_the_filter_gives_verdicts_and_no_word_values(filter_nlp):
    doc = filter_nlp("The bridge opened in 1932. What a hideous, stupid thing it is!")
    assert [sentence._.voice for sentence in doc.sents] == ["objective", "writer"]
    assert {(t._.sense, t._.subjectivity, t._.context_polarity) for t in doc} == {(None,) * 3}
    assert {(clue.holder, clue.target) for clue in doc._.clues} == {(None, None)}


def test_the_filter_and_the_full_run_replace_each_other(parser, tagger, texts, tagged, assert_same):
    light = tagger("subjsense_filter")
    filtered = list(light.pipe(parser.pipe(texts)))
    assert_same(light.pipe(doc.copy() for doc in tagged), filtered)
    assert_same(light.pipe(doc.copy() for doc in filtered), filtered)
    assert_same(tagger().pipe(filtered), tagged)
