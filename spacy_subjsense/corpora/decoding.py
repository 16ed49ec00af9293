"""Turns a user's bytes into text: UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a mark.

The standard library tells the Unicode encodings apart by their first bytes. Statistical detectors
misread short files, and cannot see a Windows byte that comes late in a stream.
"""

import codecs
import io
from json import detect_encoding
from pathlib import Path
from typing import TextIO

_WINDOWS = "subjsense-windows-1252"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS, _as_windows)


def decode(data: bytes) -> str:
    """The text without its byte-order mark. Line ends stay as they are."""
    return data.decode(detect_encoding(data), _WINDOWS)


def read_text(path: Path) -> str:
    """A whole file, with "\\n" for every kind of line end."""
    return io.StringIO(decode(path.read_bytes()), newline=None).read()


def text_stream(stream: io.BufferedReader, encoding: str | None = None) -> TextIO:
    """`decode` for a stream. An `encoding` that the user names is applied strictly."""
    if encoding and codecs.lookup(encoding).name != "utf-8":
        return io.TextIOWrapper(stream, encoding, newline="")
    errors = "strict" if encoding else _WINDOWS
    return io.TextIOWrapper(stream, detect_encoding(stream.peek(4)[:4]), errors, newline="")
