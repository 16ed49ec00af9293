"""Sentences for a person at a terminal: the voice, the score, and the clues marked by polarity."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import IO, Any

from rich.console import Console
from rich.text import Text

from ..corpora.outputs import encoded
from .messages import printable

VOICE_STYLES = {"writer": "bold yellow", "reported": "bold blue", "objective": "dim"}
POLARITY_STYLES = {"positive": "underline green", "negative": "underline red"}
MARGIN = 22
"""The width of the line number, the voice and the score."""


def write_pretty(rows: Iterable[dict[str, Any]], stream: IO[bytes], *, colour: bool) -> None:
    console = Console(file=sys.stdout, force_terminal=colour, highlight=False)
    file = None
    for row in rows:
        lines = []
        if row["file"] != file:
            lines += [Text(""), Text(printable(row["file"]), "bold")][file is None :]
            file = row["file"]
        with console.capture() as captured:
            console.print(*lines, *_lines(row, console), sep="\n", soft_wrap=True)
        stream.write(encoded(captured.get()))
        stream.flush()


def _lines(row: dict[str, Any], console: Console) -> list[Text]:
    width = max(console.width - MARGIN, 20)
    notes = [Text(printable(note), "dim") for note in _notes(row["clues"])]
    lines = [line for text in (_sentence(row), *notes) for line in text.wrap(console, width)]
    verdict = f"{row['voice']:<9} {row['subjectivity']:.2f}"
    margin = Text.assemble((f"{row['line']:>5} ", "dim"), (verdict, VOICE_STYLES[row["voice"]]))
    margins = [margin + "  ", *[Text(" " * MARGIN)] * (len(lines) - 1)]
    for line in lines:
        line.rstrip()
    return [left + line for left, line in zip(margins, lines, strict=True)]


def _sentence(row: dict[str, Any]) -> Text:
    sentence = row["sentence"]

    def shown_length(end: int) -> int:
        # The full stop keeps a space at the end from being dropped.
        return len(printable(sentence[: end - row["start"]] + ".")) - 1

    text = Text(printable(sentence))
    for clue in row["clues"]:
        style = POLARITY_STYLES.get(clue["polarity"], "underline")
        text.stylize(style, shown_length(clue["start"]), shown_length(clue["end"]))
    return text


def _notes(clues: list[dict[str, Any]]) -> Iterator[str]:
    """One line for the clues that share their words."""
    for (_, text), same in groupby(clues, itemgetter("start", "text")):
        group = list(same)
        polarity, holder, target = (
            next((clue[field] for clue in group if clue[field]), None)
            for field in ("polarity", "holder", "target")
        )
        evidence = [f"{c['kind']} {c['evidence']}" for c in group if c["kind"] != "context"]
        parts = [polarity, holder and f"held by {holder}", target and f"about {target}", *evidence]
        yield f"· {text}: {', '.join(filter(None, parts))}".removesuffix(": ")
