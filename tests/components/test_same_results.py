"""However spaCy is driven, the results are those of `nlp(text)`."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab


def test_the_reference_has_something_to_compare(tagged):
    clues = [clue for doc in tagged for clue in doc._.clues]
    voices = {sentence._.voice for doc in tagged for sentence in doc.sents}
    assert voices == {"objective", "reported", "writer"}
    assert {clue.kind for clue in clues} >= {"sense", "pattern", "collocation"}
    assert any(clue.holder for clue in clues)
    assert any(clue.target for clue in clues)


@pytest.mark.parametrize("batch_size", [1, 2, 7, 1000])
def test_pipe_at_any_batch_size(nlp, texts, tagged, assert_same, batch_size):
    assert_same(nlp.pipe(texts, batch_size=batch_size), tagged)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(data=st.data())
def test_the_filter_ignores_the_rest_of_the_batch(filter_nlp, texts, assert_same, data):
    batch = data.draw(st.lists(st.sampled_from(texts) | st.text(max_size=30), max_size=6))
    assert_same(filter_nlp.pipe(batch), map(filter_nlp, batch))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_two_processes(in_new_interpreter, tagged, assert_same, method):
    docs = in_new_interpreter(
        f"""import multiprocessing
        multiprocessing.set_start_method({method!r})
        nlp = spacy.load("en_core_web_sm")
        nlp.add_pipe("subjsense")
        docs = list(nlp.pipe(texts, n_process=2, batch_size=3))"""
    )
    assert_same(docs, tagged)


def test_threads_from_the_first_call_on(parser, tagger, texts, tagged, assert_same):
    docs = list(parser.pipe(texts * 3))
    with ThreadPoolExecutor(4) as threads:
        assert_same(threads.map(tagger(), docs), tagged * 3)


def test_pickling_into_a_new_interpreter(nlp, in_new_interpreter, tagged, assert_same, tmp_path):
    (tmp_path / "nlp.pickle").write_bytes(pickle.dumps(nlp))
    docs = in_new_interpreter(
        """import pathlib, pickle
        nlp = pickle.loads(pathlib.Path("nlp.pickle").read_bytes())
        docs = list(nlp.pipe(texts))
        assert docs[0]._.clues is not None"""
    )
    assert_same(docs, tagged)


def test_docbin_with_user_data(tagged, assert_same):
    data = DocBin(docs=tagged, store_user_data=True).to_bytes()
    assert_same(DocBin().from_bytes(data).get_docs(Vocab()), tagged)


def test_a_doc_as_bytes_as_a_pickle_and_as_a_copy(tagged, assert_same):
    assert_same([Doc(Vocab()).from_bytes(doc.to_bytes()) for doc in tagged], tagged)
    assert_same(pickle.loads(pickle.dumps(tagged)), tagged)
    assert_same([doc.copy() for doc in tagged], tagged)


def test_whole_sentences_as_docs(tagged, assert_same):
    def is_closed(sentence):
        named = [s for clue in sentence._.clues for s in (*clue.sources, clue.target) if s]
        return all(sentence.start <= span.start < sentence.end for span in named)

    sentences = [sentence for doc in tagged for sentence in doc.sents if is_closed(sentence)]
    assert len(sentences) > 30
    assert_same([s.as_doc(copy_user_data=True) for s in sentences], sentences, groups=False)


def test_a_slice_loses_a_holder_outside_it(nlp):
    doc = nlp('The mayor said, "The plan is awful. We hate it."')
    sentence = doc[-3].sent
    assert {clue.holder.text for clue in sentence._.clues} == {"The mayor"}
    alone = sentence.as_doc(copy_user_data=True)
    assert [(c.span.text, c.voice, c.holder) for c in alone._.clues] == [
        (c.span.text, c.voice, None) for c in sentence._.clues
    ]


def test_from_docs(tagged, assert_same):
    docs = [doc for doc in tagged if doc.text.strip()]
    joined = Doc.from_docs(docs)
    parts, start = [], 0
    for doc in docs:
        parts.append(joined[start : start + len(doc)])
        start += len(doc)
    assert_same(parts, docs, groups=False)
    assert [s.text for s in joined.spans["subjsense"]] == [c.span.text for c in joined._.clues]


def test_memory_zones_from_the_first_call_on(texts, tagged, assert_same):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("subjsense")
    for _ in range(2):
        with nlp.memory_zone():
            assert_same(nlp.pipe(texts), tagged)
            nlp("The zorblatt was disgraceful.")
        assert "zorblatt" not in nlp.vocab.strings
    assert_same(nlp.pipe(texts), tagged)


def test_a_second_run(nlp, tagged, assert_same):
    again = [nlp.get_pipe("subjsense")(doc.copy()) for doc in tagged]
    assert_same(again, tagged)
    assert [len(doc.user_data) for doc in again] == [len(doc.user_data) for doc in tagged]


def test_a_second_run_leaves_nothing_of_other_settings(
    nlp, parser, tagger, texts, tagged, assert_same
):
    docs = tagger(threshold=0.0, writer_threshold=0.0).pipe(parser.pipe(texts))
    assert_same(nlp.get_pipe("subjsense").pipe(docs), tagged)


def test_two_pipelines_keep_their_own_settings(parser, tagger, paragraphs):
    eager, strict = tagger(threshold=0.0, writer_threshold=0.0), tagger(threshold=1.0)
    first, second = eager(parser(paragraphs[0])), strict(parser(paragraphs[0]))
    assert {sentence._.voice for sentence in first.sents} == {"writer"}
    assert {sentence._.voice for sentence in second.sents} == {"objective"}
    assert [s._.subjectivity for s in first.sents] == [s._.subjectivity for s in second.sents]


def test_initialize_keeps_the_models(parser, texts, tagged, assert_same):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("subjsense")
    pipeline.initialize()
    assert_same(pipeline.pipe(parser.pipe(texts)), tagged)
