"""Masks everything in a Markdown file that is not prose, leaving each character in its place."""

import html
import re
from collections.abc import Iterator
from functools import cache
from typing import TextIO

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .prose import END, HIDDEN, LINE_END
from .record import Record, Source
from .running_text import split

CODE = "X"
"""Stands for inline code, so that its sentence keeps its grammar and gains no opinion."""

_FRONT_MATTER = re.compile(r"(---|\+\+\+)[ \t]*[\r\n]+\w[\w -]*[:=].*?[\r\n]\1(?!\S)", re.DOTALL)
_DESTINATION = re.compile(r"\]\((?:[^()]|\([^()]*+\))*+\)|\]\[[^\]]*+\]")
_HTML_CODE = r"<!--.*?(?:-->|\Z)|<(script|style|pre|code)\b.*?(?:</\1>|\Z)"
_HTML = re.compile(rf"{_HTML_CODE}|<[^<>]*+>|&#?\w{{1,32}};", re.DOTALL | re.IGNORECASE)
_HTML_BLOCK = re.compile(r"</?(?:p|div|li|t[dh]|h\d|summary|pre|blockquote)\b", re.IGNORECASE)
_HTML_CODE_TAG = re.compile(r"<(/?)(?:code|kbd)\b", re.IGNORECASE)
_LABEL = re.compile(r"\[\^[^\]\s]{1,40}\]:?|^\[[ xX]\] |^\[![A-Z]+\]")
_WORD = re.compile(r"[^\s|]+|\|")


def read_markdown(stream: TextIO, source: Source) -> Iterator[Record]:
    text = source.whole(stream)
    return split(Record(source.name, 1, text, running=True, masked=mask(text)))


@cache
def _parser() -> MarkdownIt:
    # Without text_join, an escape or an entity keeps its spelling in the source.
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("text_join")


def mask(text: str) -> str:
    """A text as long as this one: its prose, `HIDDEN` for inline markup, and `END` after blocks."""
    front = _FRONT_MATTER.match(text)
    if front:
        text = re.sub(r"[^\r\n]", " ", front[0]) + text[front.end() :]
    text = text.replace("\0", " ")
    line_starts = [0, *(end.end() for end in LINE_END.finditer(text)), len(text)]
    masked = [" "] * (len(text) + 1)
    place, ends = 0, []
    for token in _parser().parse(text):
        if token.map and token.type in ("inline", "html_block"):
            start, stop = (line_starts[min(line, len(line_starts) - 1)] for line in token.map)
            start = max(start, place)
            if token.type == "html_block":
                masked[start:stop] = _HTML.sub(_mask_html, text[start:stop])
                place = start + len(text[start:stop].rstrip())
            else:
                place = _unmask_inline(token, text, start, stop, masked)
            ends.append(place)
    for end in ends:
        masked[end] = END
    return "".join(masked[:-1])


def _mask_html(markup: re.Match[str]) -> str:
    if markup[0].startswith("&"):
        shown = html.unescape(markup[0])
    elif _HTML_BLOCK.match(markup[0]):
        return END.ljust(len(markup[0]))
    else:
        shown = " " if markup[0].lower().startswith("<br") else ""
    return shown.ljust(len(markup[0]), HIDDEN)


def _unmask_inline(token: Token, text: str, start: int, stop: int, masked: list[str]) -> int:
    """Copy one paragraph's prose into `masked`, and return where the paragraph ends.

    markdown-it gives no offsets inside a paragraph, so we walk the source in step with its tokens.
    """
    # Up to here the content is spelled as in the source, which lets us skip the block's markers.
    opening = re.split(r"[\n|]", token.content, maxsplit=1)[0].strip()
    place = start = max(text.find(opening, start, stop), start)
    for spelling, shown in _pieces(token.children or []):
        if spelling == "]" and (destination := _DESTINATION.match(text, place, stop)):
            spelling = destination[0]
        found = text.find(spelling, place, stop)
        if found < 0:
            continue
        gap = text[place:found]
        masked[place:found] = [" " if character.isspace() else HIDDEN for character in gap]
        place = found + len(spelling)
        masked[found:place] = shown[: len(spelling)].ljust(len(spelling), HIDDEN)
    for label in _LABEL.finditer("".join(masked[start:place])):
        masked[start + label.start() : start + label.end()] = " " * len(label[0])
    return place


def _pieces(tokens: list[Token]) -> Iterator[tuple[str, str]]:
    """How each piece of a paragraph is spelled in the source, and what a reader sees of it."""
    in_code = False
    for token in tokens:
        if token.type == "text":
            for word in _WORD.findall(token.content):
                yield word, CODE if in_code else word
        elif token.type == "text_special":
            yield token.markup, token.content
        elif token.type == "code_inline":
            yield token.markup, CODE
            yield from ((word, "") for word in _WORD.findall(token.content))
            yield token.markup, ""
        elif token.type == "html_inline":
            if tag := _HTML_CODE_TAG.match(token.content):
                in_code = not tag[1]
            shown = " " if token.content.lower().startswith("<br") else ""
            yield from ((line.strip(), shown) for line in token.content.split("\n"))
        elif token.type == "image":
            yield "![", ""
            yield from ((spelling, "") for spelling, _ in _pieces(token.children or []))
            yield "]", ""
        elif token.type in ("link_open", "link_close"):
            brackets = "<>" if token.markup == "autolink" else "[]"
            yield brackets[token.type == "link_close"], ""
        elif token.markup:
            yield token.markup, ""
