import csv
import gzip
import io
import json

import pytest

from spacy_subjsense import InputError
from spacy_subjsense.corpora.outputs import open_output, write_json_lines, write_table


def test_an_interrupted_output_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), open_output(tmp_path / "out") as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_input_is_refused_under_any_name(tmp_path):
    (tmp_path / "in").write_text("text")
    (tmp_path / "link").symlink_to("in")
    with pytest.raises(InputError, match="also an input"):
        open_output(tmp_path / "link", [tmp_path / "in"]).__enter__()


def test_gzip_by_name(tmp_path):
    with open_output(tmp_path / "out.gz") as file:
        file.write(b"whole")
    assert gzip.decompress((tmp_path / "out.gz").read_bytes()) == b"whole"


def test_a_table_has_every_column_and_no_formula():
    file = io.BytesIO()
    write_table([{"a": "=1+1", "b": "-5"}, {"a": " @x", "=c": ["é"]}], file, ["a"])
    assert list(csv.reader(io.StringIO(file.getvalue().decode()))) == [
        ["a", "b", "'=c"],
        ["'=1+1", "-5", ""],
        ["' @x", "", '["é"]'],
    ]


def test_json_lines_stay_one_a_line():
    file, row = io.BytesIO(), {"text": "é\u2028\x85\n\ud83d"}
    write_json_lines([row], file)
    assert list(map(json.loads, file.getvalue().decode().splitlines())) == [row]
