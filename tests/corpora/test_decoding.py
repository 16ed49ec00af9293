import io
import sys

import pytest

from spacy_subjsense import InputError
from spacy_subjsense.corpora.decoding import SAMPLE_BYTES, decode, read_text, text_stream

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["£5", "20°C", "It’s “naïve” — €5…\r\nCafé", "ok"])
def test_common_encodings_give_the_same_text(text, encoding):
    data = text.encode(encoding)
    assert decode(data) == text
    assert text_stream(io.BufferedReader(io.BytesIO(data)))[0].read() == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("start", ["", "a", "ab", "abc"])
def test_a_sample_that_ends_inside_a_character(start, encoding):
    text = start + "é 😀好" * (SAMPLE_BYTES // 8)
    stream, _ = text_stream(io.BufferedReader(io.BytesIO(text.encode(encoding))))
    assert stream.read() == text


def test_other_bytes_are_refused():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        decode("これは日本語です。".encode("shift-jis"))


def test_read_text_has_one_kind_of_line_end(tmp_path):
    (tmp_path / "a").write_bytes("a\r\nb\rc\n".encode("utf-16"))
    assert read_text(tmp_path / "a") == "a\nb\nc\n"


def test_ascii_needs_no_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "bs4", None)
    assert [decode(data) for data in (b"", b"plain")] == ["", "plain"]
