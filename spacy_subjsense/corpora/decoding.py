"""Turns a user's bytes into text: UTF-8, Windows-1252, or what a byte-order mark says.

`UnicodeDammit` tries these in order. Statistical detectors misread short files such as "20°C".
"""

import io
from pathlib import Path
from typing import TextIO

from ..errors import InputError

SAMPLE_BYTES = 1 << 20
"""How much of a stream decides its encoding."""
_UNMARKED = ("utf-8", "windows-1252")
_SURROGATES = set(range(0xD8, 0xDC))


def _encoding(data: bytes) -> str:
    if data.isascii():
        # As the bundled patterns are, so tagging need not import Beautiful Soup.
        return "utf-8"
    from bs4 import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=_UNMARKED).original_encoding or ""
    if not found.startswith(("utf-", *_UNMARKED)):
        raise UnicodeError(found)
    return found


def decode(data: bytes, origin: str = "The text") -> str:
    """The text without its byte-order mark. Line ends stay as they are."""
    try:
        return data.decode(_encoding(data)).removeprefix("\ufeff")
    except UnicodeError as error:
        cause = f"{origin} is neither Unicode nor Windows-1252. Save it as UTF-8."
        raise InputError(cause) from error


def read_text(path: Path) -> str:
    """A whole file, with "\\n" for every kind of line end."""
    return io.StringIO(decode(path.read_bytes(), str(path)), newline=None).read()


def text_stream(stream: io.BufferedReader, encoding: str | None = None) -> tuple[TextIO, str]:
    """A stream as text without its mark, and how it starts. A bad byte raises `UnicodeError`."""
    buffered = io.BufferedReader(stream, SAMPLE_BYTES)  # type: ignore[type-var]
    sample = buffered.peek(SAMPLE_BYTES)
    encoding = encoding or _encoding(_whole_characters(sample))
    text, start = (
        io.TextIOWrapper(buffered, encoding, newline=""),
        sample.decode(encoding, "replace"),
    )
    if start.startswith("\ufeff"):
        text.read(1)
    return text, start.removeprefix("\ufeff")


def _whole_characters(sample: bytes) -> bytes:
    """A full sample, cut back to where no Unicode encoding is in the middle of a character."""
    if len(sample) < SAMPLE_BYTES:
        return sample
    ends = range(len(sample) - 4, 0, -4)
    is_whole = (n for n in ends if sample[n] >> 6 != 2 and not set(sample[n - 2 : n]) & _SURROGATES)
    return sample[: next(is_whole, len(sample))]
