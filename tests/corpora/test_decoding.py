import io

import pytest

from spacy_subjsense.corpora.decoding import decode, read_text, text_stream

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["£5", "It’s “naïve” — €5…\r\nCafé", "ok"])
def test_common_encodings_give_the_same_text(text, encoding):
    data = text.encode(encoding)
    assert decode(data) == text
    assert text_stream(io.BufferedReader(io.BytesIO(data))).read() == text


def test_a_windows_byte_late_in_a_stream():
    text = "plain " * 100_000 + "café"
    assert text_stream(io.BufferedReader(io.BytesIO(text.encode("cp1252")))).read() == text


def test_read_text_has_one_kind_of_line_end(tmp_path):
    (tmp_path / "a").write_bytes("a\r\nb\rc\n".encode("utf-16"))
    assert read_text(tmp_path / "a") == "a\nb\nc\n"
