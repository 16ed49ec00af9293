import csv
import datetime
import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from spacy_subjsense import InputError
from spacy_subjsense.corpora.inputs import Reading, read_records
from spacy_subjsense.corpora.record import LONGEST_RECORD

CLEAN = [("It’s good, really.", {"id": "1"}), ("It is red.", {"id": "2"})]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")

    def read_file(name, content, **options):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        errors = []
        records = list(read_records(folder / name, Reading(on_error=errors.append, **options)))
        return records, [str(error).removeprefix(f"{folder}/") for error in errors]

    return read_file


def contents(records):
    return [(record.text, record.columns) for record in records]


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text\n1,"It’s good, really."\n2,It is red.'),
        ("a.CSV", "sep=;\r\nid;TEXT \r\n1;It’s good, really.\r\n;\r\n\r\n2;It is red.\r\n"),
        ("a.csv", 'Comments\n\nid, Review Text\n1, "It’s good, really."\n2, It is red.\n'),
        ("a.csv", 'id,text,,\n1,"It’s good, really.",,\nid,text,,\n2,It is red.\n3,,,\n'),
        ("a.csv", "id;text\n1;It’s good, really.\n2;It is red.".encode("cp1252")),
        ("a.txt", "id\ttext\r\n1\tIt’s good, really.\r\n2\tIt is red.".encode("utf-16")),
        ("a.tsv.gz", gzip.compress("id\ttext\n1\tIt’s good, really.\n2\tIt is red.".encode())),
        ("a.jsonl", '{"id":"1","Text":"It’s good, really."}\n\n{"id":"2","text":"It is red."}'),
        ("a.json", json.dumps([{"text": text, **rest} for text, rest in CLEAN], indent=2)),
        (
            "a.xlsx",
            workbook(A=[["Title"], [], ["id", "Text"], ["1", CLEAN[0][0]], ["2", CLEAN[1][0]]]),
        ),
    ],
    ids=range(10),
)
def test_files_as_people_save_them(read, name, content):
    records, errors = read(name, content)
    assert (contents(records), errors) == (CLEAN, [])


def test_commas_in_a_one_column_file_are_text(read):
    records, _ = read("a.csv", 'text\nGood, really.\n"Quoted, too."\n"Bad," she said.\n')
    assert [r.text for r in records] == ["Good, really.", "Quoted, too.", '"Bad," she said.']


def test_plain_quotation_marks_in_a_tsv_do_not_join_rows(read):
    records, _ = read("a.tsv", 'text\tid\n"It opens.\t1\nIt goes on.\t2\nIt closes."\t3\n')
    assert [r.text for r in records] == ['"It opens.', "It goes on.", 'It closes."']


def test_bad_rows_are_named_and_the_rest_are_read(read):
    records, errors = read("a.csv", 'id,text\n1,"Two\nlines"\n2,"Open\n3,One, too many\n4,"Fine"\n')
    assert [(r.line, r.text) for r in records] == [(2, "Two\nlines"), (6, "Fine")]
    assert [error[:19] for error in errors] == ["a.csv:4: a quotatio", "a.csv:5: the row ha"]


def test_bad_json_lines_are_named_and_the_rest_are_read(read):
    lines = ['{"text": "A", "n": NaN}', "{oops", "7", '{"id": 1}', '{"text": []}', '"B"']
    lines.append('{"text": "C", "deep": ' + "[" * 200 + "]" * 200 + "}")
    records, errors = read("a.jsonl", "\n".join(lines))
    assert contents(records) == [("A", {"n": None}), ("B", {})]
    assert [error.split(":")[1] for error in errors] == ["2", "3", "4", "5", "7"]


def test_no_column_is_lost(read):
    records, _ = read("a.csv", ",tag,tag,text\n0,a,b,Hello\n")
    assert records[0].columns == {"tag": "a", "tag_2": "b", "column_1": "0"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id;opinion\n1;Good\n", "The columns are 'id', 'opinion'"),
        ("a.csv", "id,kind,words\n1,review,Good\n", "The columns are 'id', 'kind', 'words'"),
        ("a.csv", "review,comment\nA,B\n", "'review' and 'comment'"),
        ("a.jsonl", '{"id": 1, "words": "Good"}\n', "The columns are 'id', 'words'"),
        ("a.xlsx", workbook(A=[["id", "words"], [1, "Good"]]), "The columns are 'id', 'words'"),
        ("a.xlsx", b"not a workbook", "not a sound .xlsx"),
        ("a.spacy", b"not a DocBin", "not a sound DocBin"),
        ("a.txt.gz", gzip.compress(b"Some text. " * 9)[:-12], "cut short"),
        ("a.pdf", b"%PDF-1.7 words", "not text"),
        ("a.docx", workbook(A=[["text"]]), "not text"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_read_says_why(read, name, content, cause):
    records, [error] = read(name, content)
    assert not records
    assert error.startswith(name)
    assert cause in error


def test_a_windows_byte_late_in_a_file_names_the_option(read):
    content = ("plain " * 200_000 + "café").encode("cp1252")
    assert "--encoding cp1252" in read("a.txt", content)[1][0]
    assert read("a.txt", content, encoding="cp1252")[0][-1].text.endswith("café")


def test_named_column_and_encoding(read):
    content = "id,Kommentar\n1,“Café”\n".encode("mac-roman")
    records, _ = read("a.csv", content, text_column="kommentar", encoding="mac-roman")
    assert records[0].text == "“Café”"
    assert "not utf-8" in read("a.csv", content, encoding="utf-8")[1][0]


@pytest.mark.parametrize(("name", "head"), [("a.csv", "text\n"), ("a.jsonl", '"A"\n')])
def test_a_record_past_the_limit_is_refused(read, name, head):
    records, [error] = read(name, f'{head}"{"a " * LONGEST_RECORD}"\n"Next"\n')
    assert error.startswith(f"{name}:2: the record is longer than 1,000,000")
    assert (records[-1].line, records[-1].text) == (3, "Next")


def test_every_sheet_with_a_text_column(read, caplog):
    day = datetime.datetime(2024, 2, 1)
    content = workbook(May=[["text", "day"], ["A", day]], Key=[["code"]], June=[["text"], ["B"]])
    records, _ = read("a.xlsx", content)
    assert contents(records) == [("A", {"day": "2024-02-01"}), ("B", {})]
    assert records[1].file.endswith("a.xlsx[June]")
    assert "'Key'" in caplog.text


def test_folders_are_read_in_order_without_hidden_or_foreign_files(tmp_path, caplog):
    for name in ("b.txt", "a/c.md", ".git/d.txt", "~$e.xlsx", "f.pdf"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    assert [record.text for record in read_records(tmp_path)] == ["a/c.md", "b.txt"]
    assert "f.pdf" in caplog.text
    with pytest.raises(InputError, match="no such file"):
        list(read_records(tmp_path / "missing.txt"))


CELLS = st.text('ab ,;"\n\r|é', max_size=8)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;|"))
def test_whatever_csv_writes_is_read_back(read, rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("note_id", "text"), *rows])
    records, errors = read("a.csv", file.getvalue())
    assert contents(records) == [(text, {"note_id": n}) for n, text in rows if text.strip()]
    assert not errors


JUNK = [
    b"text",
    b'"text":',
    b"\xff\xfe",
    b"\x1f\x8b",
    *(bytes([c]) for c in b'{}[]",;\t\r\n\0a1\xe9 '),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from(JUNK), max_size=20).map(b"".join),
    st.sampled_from(["txt", "md", "csv", "jsonl", "json", "xlsx"]),
)
def test_junk_gives_records_or_messages_and_never_a_crash(read, content, suffix):
    records, errors = read(f"a.{suffix}", content)
    assert all(record.text.strip() and record.line > 0 for record in records)
    assert all(error.startswith(f"a.{suffix}:") for error in errors)
