"""A text as the pipeline should see it, and the way back to the original's offsets.

spaCy's parser and sentencizer stumble over line breaks and do not stop at blank lines. So they get
single spaces inside a paragraph, and `BREAK` between paragraphs, where a sentence must end.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

BREAK = "\n\n"
HIDDEN = "\0"
"""In a masked text, stands for one character of markup inside a paragraph."""
END = "\u2029"
"""In a masked text, ends a paragraph."""
LONGEST_WORD = 200
"""The tokenizer takes quadratic time on one unbroken run, so it sees only this much of each."""
WIDEST_WRAP = 130

LINE_END = re.compile(r"\r\n|\r|\n")
_BULLET = re.compile(r"[ \t]*(?:[-*+]|\d{1,2}[.)]) |[ \t]*[•▪◦‣]")
_DANGLING = re.compile(
    r"(?:[,-]|\b(?:a|an|and|as|at|by|for|from|in|of|on|or|that|the|to|with|Dr\.|Mrs?\.|Ms\.))$"
)
_INVISIBLE = "\0-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff"
# Possessive, and led by one character class, so that the scan is linear and quick.
_GAP = re.compile(rf"[\s{_INVISIBLE}](?:[\s{_INVISIBLE}]++|(?<! ))")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,40}[mK]")
_DECOMPOSED = re.compile(r"\w[\u0300-\u033f]{1,4}")
_SPACE = re.compile(r"\s")
_SURROGATE = re.compile("[\ud800-\udfff]")
_UNBROKEN = re.compile(rf"[^\s\0\u3000-\u9fff\uff00-\uffef]{{{LONGEST_WORD + 1},}}")


@dataclass(slots=True)
class Prose:
    text: str
    original: str
    offset: int = 0
    """Where `original` starts in its file or cell."""
    masked: str = ""
    anchors: Sequence[int] = (0,)
    """Places in `text`. From each up to the next, the same characters stand in `original`..."""
    origins: Sequence[int] = (0,)
    """...from these places on."""

    @classmethod
    def unchanged(cls, text: str, offset: int = 0) -> Self:
        return cls(text, text, offset)

    @classmethod
    def clean(cls, original: str, masked: str | None = None, offset: int = 0) -> Self:
        """`masked` is as long as `original`, with `HIDDEN`, `END` or spaces over any markup."""
        seen = original if masked is None else masked
        if "\x1b" in seen:
            seen = _COLOUR_CODE.sub(lambda code: HIDDEN * len(code[0]), seen)
        if not seen.isascii() and not unicodedata.is_normalized("NFC", seen):
            seen = _DECOMPOSED.sub(_composed, seen)
        if len(seen) > LONGEST_WORD and max(map(len, seen.split()), default=0) > LONGEST_WORD:
            seen = _UNBROKEN.sub(lambda run: run[0][:LONGEST_WORD].ljust(len(run[0]), HIDDEN), seen)
        if seen == original and _is_plain(seen):
            return cls.unchanged(original, offset)
        seen = _SURROGATE.sub("\ufffd", seen)
        pieces: list[str] = []
        anchors, origins = [], []
        length, start, joint = 0, len(seen) - len(seen.lstrip(" ")), ""
        stop = len(seen.rstrip(" "))
        for gap_start, gap_end in [*(m.span() for m in _GAP.finditer(seen)), (stop, stop)]:
            if gap_start > start:
                piece = joint + seen[start:gap_start]
                anchors.append(length + len(joint))
                origins.append(start)
                pieces.append(piece)
                length += len(piece)
            joint = _joint(seen, gap_start, gap_end) if pieces else ""
            start = max(start, gap_end)
        return cls("".join(pieces), original, offset, seen, anchors or [0], origins or [0])

    def place(self, start: int, end: int, *, markup: bool = True) -> tuple[int, int]:
        """Where `text[start:end]` stands in the file or cell, with the markup that touches it."""
        if self.masked:
            start, end = self._origin(start), self._origin(end - 1) + 1
            while markup and self.masked[end : end + 1] == HIDDEN:
                end += 1
            first = start
            while markup and first > 0 and self.masked[first - 1] == HIDDEN:
                first -= 1
            # Markup that also touches the word before belongs to that word.
            if first == 0 or self.masked[first - 1].isspace():
                start = first
        return self.offset + start, self.offset + end

    def excerpt(self, start: int, end: int) -> str:
        """The original's characters between two offsets that `place` gave."""
        return self.original[start - self.offset : end - self.offset]

    def _origin(self, place: int) -> int:
        piece = bisect_right(self.anchors, place) - 1
        return self.origins[piece] + place - self.anchors[piece]


def _composed(letter: re.Match[str]) -> str:
    """A letter and its separate accents, as macOS writes them, as one character."""
    size = len(letter[0])
    return unicodedata.normalize("NFC", letter[0])[:size].ljust(size, HIDDEN)


def _is_plain(text: str) -> bool:
    return text.isprintable() and "  " not in text and text == text.strip(" ")


def _joint(text: str, start: int, end: int) -> str:
    """What stands for a gap of whitespace and invisible characters."""
    gap = text[start:end]
    lines = count_lines(gap)
    if lines > 1 or END in gap or "\f" in gap:
        return BREAK
    if lines and _BULLET.match(text, end):
        return BREAK
    hyphenated = text[start - 1 : start] == "-" and text[max(start - 2, 0) : start - 1].isalpha()
    if lines and hyphenated and text[end : end + 1].isalpha():
        return ""
    return " " if _SPACE.search(gap) else ""


def count_lines(text: str) -> int:
    """How many line ends a text holds, of any system's kind."""
    return text.count("\n") + text.count("\r") - text.count("\r\n")


def mark_short_lines(text: str) -> str:
    """Plain text with `END` after each line that its writer ended, as against one that wrapped."""
    lines = LINE_END.split(text)
    ends = LINE_END.findall(text)
    lines_seen = [line.strip() for line in lines]
    first = 0
    for last in [*(n for n, line in enumerate(lines_seen) if not line), len(lines)]:
        if last - first > 1:
            for number in _ended_lines(lines_seen[first:last]):
                ends[first + number] = END.ljust(len(ends[first + number]))
        first = last + 1
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))


def _ended_lines(lines: list[str]) -> list[int]:
    """Which lines of one paragraph are headings, items or whole records."""
    runs_on = [
        after[0].islower() or _DANGLING.search(line[-8:]) is not None
        for line, after in pairwise(lines)
    ]
    width = max(map(len, lines))
    # A wrapped paragraph soon breaks in mid-phrase. Where none does, the lines stand alone.
    is_wrapped = width <= WIDEST_WRAP and (any(runs_on) or (len(lines) < 4 and width >= 55))
    return [
        number
        for number, (line, after) in enumerate(pairwise(lines))
        if not runs_on[number]
        and (not is_wrapped or len(line) + 1 + len(after.split(None, 1)[0]) < 0.8 * width)
    ]
