"""Cuts running text into stretches that each become one Doc.

A Doc is the unit in which neighbouring sentences and open quotations count, so an article stays
whole. A book is cut between paragraphs, by a count of words that rewrapping does not change.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TextIO

from .prose import END, count_lines
from .record import Record, Source

DOC_WORDS = 3000
REACH = 30_000
"""How many characters we go on for, to find the words and then a good place to cut."""

_WORDS = re.compile(rf"(?:\s*+\S++){{{DOC_WORDS}}}")
_CUTS = (
    re.compile(rf"(?:{END}|(?>\r\n|\r|\n)[ \t]*+[\r\n])\s*"),
    re.compile(r"[a-z]{4}[.!?][\"”’)]*+\s++(?=[A-Z\"“‘])|[。！？]"),
    re.compile(r"[\r\n]\s*"),
    re.compile(r"\s+"),
)


def read_running_text(stream: TextIO, source: Source) -> Iterator[Record]:
    line, offset = 1, 0
    for text in stretches(iter(partial(stream.read, REACH), "")):
        yield Record(source.name, line, text, offset=offset, running=True)
        line += count_lines(text)
        offset += len(text)


def read_lines(stream: TextIO, source: Source) -> Iterator[Record]:
    """One record a line, with offsets into the line."""
    for number, line in enumerate(source.lines(stream), 1):
        yield Record(source.name, number, line.rstrip("\r\n"))


def split(record: Record) -> Iterator[Record]:
    """A record that was read whole, in stretches."""
    seen = record.masked or record.text
    if len(seen) < 2 * DOC_WORDS or record.doc is not None:
        yield record
        return
    line, start = record.line, 0
    for stretch in stretches(seen[n : n + REACH] for n in range(0, len(seen), REACH)):
        text = record.text[start : start + len(stretch)]
        masked = stretch if record.masked else None
        yield replace(record, line=line, text=text, masked=masked, offset=record.offset + start)
        line += count_lines(text) if record.running else 0
        start += len(text)


def stretches(blocks: Iterable[str]) -> Iterator[str]:
    """The same characters in the same order, divided at better places."""
    text = ""
    for block in blocks:
        text += block
        while len(text) > 2 * REACH:
            cut = _cut(text)
            yield text[:cut]
            text = text[cut:]
    while text:
        cut = _cut(text)
        yield text[:cut]
        text = text[cut:]


def _cut(text: str) -> int:
    words = _WORDS.match(text, 0, REACH)
    least = words.end() if words else REACH
    most = least + REACH
    for place in _CUTS if len(text) > most else _CUTS[:1]:
        if found := place.search(text, least, most):
            most = found.end()
            break
    return most + 1 if text[most - 1 : most + 1] == "\r\n" else most
