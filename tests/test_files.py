import json
import textwrap

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from spacy_subjsense import SetupError, documents, workers
from spacy_subjsense.files import files_to_docbin, filter_files, tag_files
from spacy_subjsense.pipeline import Pipeline

FAST = Pipeline(parse=False)
PARAGRAPHS = [
    "Bridge to close",
    'The council voted on Tuesday. "This plan is a disaster," the owners said. "Why?" she asked.',
    "The whole deal is absurd, and the mayor should be ashamed of the way that he sold it.",
]


def verdicts(rows):
    return [(" ".join(r["sentence"].split()), r["voice"], r["subjectivity"]) for r in rows]


@pytest.fixture
def article(tmp_path):
    (tmp_path / "clean.txt").write_text("\n\n".join(PARAGRAPHS))
    return tmp_path / "clean.txt"


@pytest.mark.parametrize("pipeline", [FAST, Pipeline()], ids=["filter", "parsed"])
def test_a_wrapped_windows_file_reads_like_a_clean_one(article, pipeline):
    text = "\n\n".join(textwrap.fill(p, 40) for p in PARAGRAPHS).replace("\n", "\r\n")
    article.with_name("wrapped.txt").write_bytes(text.encode("utf-16"))
    rows = list(tag_files(article.parent, pipeline))
    clean, wrapped = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    assert verdicts(wrapped) == [(s, v, pytest.approx(p, abs=1e-4)) for s, v, p in verdicts(clean)]
    assert clean[0]["sentence"] == "Bridge to close"
    for row in wrapped:
        assert text[row["start"] : row["end"]] == row["sentence"]
        assert row["line"] == 1 + text[: row["start"]].count("\n")
        assert all(text[c["start"] : c["end"]].split() == c["text"].split() for c in row["clues"])


def test_quotation_marks_stay_with_their_sentences(article):
    assert [row["sentence"] for row in tag_files(article, FAST)][1:4] == [
        "The council voted on Tuesday.",
        '"This plan is a disaster," the owners said.',
        '"Why?" she asked.',
    ]


def test_the_filter_divides_the_sentences_by_voice_and_confidence(article):
    rows = list(tag_files(article, FAST))
    for voice in ("writer", "reported", "objective"):
        assert list(filter_files(article, keep=voice)) == [r for r in rows if r["voice"] == voice]
    everything, surest = Pipeline(parse=False, threshold=0), max(r["subjectivity"] for r in rows)
    [kept] = filter_files(article, everything, confidence=surest)
    assert kept["subjectivity"] == surest


def test_workers_and_memory_zones_change_nothing(tmp_path, monkeypatch):
    lines = [
        json.dumps({"id": n, "text": f"Item{n} is awful. It weighs {n} g."}) for n in range(60)
    ]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    monkeypatch.setattr(workers, "BATCH_RECORDS", 5)
    serial = list(tag_files(tmp_path, FAST))
    assert list(tag_files(tmp_path, FAST, processes=2)) == serial
    monkeypatch.setattr(documents, "KEPT_STRINGS", 20)
    assert list(tag_files(tmp_path, FAST)) == serial


def test_the_vocabulary_stops_growing(monkeypatch):
    from spacy_subjsense.corpora.record import Record

    monkeypatch.setattr(documents, "KEPT_STRINGS", 20)
    annotator, sizes = documents.Annotator(Pipeline().load()), []
    for batch in range(4):
        annotator.run(len, [Record("a", 1, f"Awful item{batch}x{n} arrived.") for n in range(30)])
        sizes.append(len(annotator.nlp.vocab.strings))
    assert len(set(sizes[1:])) == 1
    assert not annotator.nlp.get_pipe("lemmatizer").cache


def test_a_trainable_lemmatizer_has_no_cache_to_empty():
    nlp = spacy.blank("en")
    nlp.add_pipe("trainable_lemmatizer", name="lemmatizer")
    with documents.forgetting(nlp):
        nlp.make_doc("Zorblatt")
    assert "Zorblatt" not in nlp.vocab.strings


def test_a_list_of_domains_can_go_to_workers():
    assert {Pipeline(domains=[])} == {Pipeline()}


def test_a_docbin_comes_back_with_its_columns_and_verdicts(tmp_path):
    (tmp_path / "a.csv").write_text("id,text\n7,The deal is absurd. It closes in May.\n")
    files_to_docbin(tmp_path / "a.csv").to_disk(tmp_path / "b.spacy")
    rows = list(tag_files(tmp_path))
    assert verdicts(rows[2:]) == [
        (s, v, pytest.approx(p, abs=1e-4)) for s, v, p in verdicts(rows[:2])
    ]
    assert [row["id"] for row in rows] == ["7"] * 4


def test_a_docbin_keeps_its_own_sentences(tmp_path):
    words, starts = ["Bad", ".", "Very", "bad"], [True, False, False, False]
    DocBin(docs=[Doc(spacy.blank("en").vocab, words, sent_starts=starts)]).to_disk(
        tmp_path / "a.spacy"
    )
    assert [row["sentence"] for row in tag_files(tmp_path, FAST)] == ["Bad . Very bad"]


def test_a_missing_spacy_model_names_the_fix(article):
    with pytest.raises(SetupError, match="spacy download en_absent"):
        list(tag_files(article, Pipeline(spacy_model="en_absent")))
