import pytest
import spacy

from spacy_subjsense import SetupError, to_rows

TEXT = "The notes pay no interest.\n\nInvestors complained about the high fees. It is absurd.  "


def test_rows_agree_with_the_extensions(nlp):
    doc = nlp(TEXT)
    rows = list(to_rows(doc, flat=False))
    assert len(rows) == 3
    for row, sentence in zip(rows, doc.sents, strict=True):
        assert row["sentence"] == TEXT[row["start"] : row["end"]] == sentence.text.strip()
        for name in ("voice", "is_subjective", "subjectivity", "writer_subjectivity"):
            assert row[name] == sentence._.get(name)
        assert [(c["text"], c["kind"], c["holder"], c["target"]) for c in row["clues"]] == [
            (c.span.text, c.kind, c.holder and c.holder.text, c.target and c.target.text)
            for c in sentence._.clues
        ]


def test_a_context_clue_has_its_words_for_evidence(filter_nlp):
    doc = filter_nlp("The whole deal is absurd.")
    [row] = to_rows(doc, flat=False)
    assert row["clues"]
    assert [clue["evidence"] for clue in row["clues"]] == [clue.evidence for clue in doc._.clues]


def test_flat_rows_hold_scalars_and_the_users_columns(filter_nlp):
    pairs = [("", {}), (" \n", {}), ("It is absurd.", {"id": 7, "voice": "alto", "input_voice": 1})]
    [row] = to_rows(filter_nlp.pipe(pairs, as_tuples=True))
    assert {type(value) for value in row.values()} <= {str, int, float, bool}
    assert (row["doc"], row["id"], row["input_voice"]) == (2, 7, 1)
    assert row["input_input_voice"] == "alto"


@pytest.mark.parametrize("docs", [["A string."], [spacy.blank("en")("Never tagged.")]])
def test_what_is_not_tagged_is_refused(docs):
    with pytest.raises(SetupError):
        list(to_rows(docs))
