"""Reads JSON Lines, and JSON files that hold an array of the same records."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any, TextIO

from .prose import count_lines
from .record import HEADER_ROWS, LONGEST_RECORD, TOO_LONG, Record, Source

Numbered = tuple[int, Any]

DEEPEST = 100
"""Nesting that Python can still write out and hand to another process."""
_BETWEEN = re.compile(r"[\s,\[\]\ufeff]*")


def _finite(number: str) -> float | None:
    value = float(number)
    return value if math.isfinite(value) else None


# Python writes NaN for a missing value, and other programs cannot read that.
_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)


def read_json_lines(stream: TextIO, source: Source) -> Iterator[Record]:
    return _records(_line_values(source.lines(stream), source), source)


def read_json(stream: TextIO, source: Source) -> Iterator[Record]:
    """An array, or objects one after another, laid out in any way."""
    return _records(_values(source.whole(stream), source), source)


def _line_values(lines: Iterable[str], source: Source) -> Iterator[Numbered]:
    for number, line in enumerate(lines, 1):
        if line := line.strip().strip("\ufeff\x1a").removesuffix(","):
            try:
                yield number, _DECODER.decode(line)
            except (ValueError, RecursionError) as error:
                source.skip(number, f"{_invalid(error)} Write one JSON object a line.")


def _values(text: str, source: Source) -> Iterator[Numbered]:
    line, counted, place = 1, 0, 0
    while (between := _BETWEEN.match(text, place)) and between.end() < len(text):
        line += count_lines(text[counted : between.end()])
        counted = between.end()
        try:
            value, place = _DECODER.raw_decode(text, counted)
        except (ValueError, RecursionError) as error:
            line += count_lines(text[counted : getattr(error, "pos", counted)])
            source.skip(line, f"{_invalid(error)} The rest of the file is left out.")
            return
        yield line, value
    if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
        source.skip(line, "the JSON array stops short after this record. Export the file again.")


def _invalid(error: Exception) -> str:
    cause = getattr(error, "msg", "it is nested too deeply, or a number is too long")
    return f"this is not valid JSON ({cause.removesuffix(' at')})."


def _records(values: Iterator[Numbered], source: Source) -> Iterator[Record]:
    text_column = lru_cache(maxsize=64)(source.text_column)
    head = list(islice(values, HEADER_ROWS))
    objects = [value for _, value in head if isinstance(value, dict)]
    if objects and not any(text_column(tuple(value)) for value in objects):
        raise source.error(source.lacks_text(objects[0]))
    for line, value in chain(head, values):
        if isinstance(value, str):
            value = {source.text_columns[0]: value}
        if not isinstance(value, dict):
            source.skip(line, 'this is not a JSON object. Write it as {"text": "..."}.')
        elif (name := text_column(tuple(value))) is None:
            source.skip(line, source.lacks_text(value))
        elif isinstance(text := value.pop(name), dict | list):
            source.skip(line, f"{name!r} holds a list or an object, and must be a string.")
        elif text is not None and len(str(text)) > LONGEST_RECORD:
            source.skip(line, TOO_LONG)
        elif _is_too_deep(value):
            source.skip(line, f"the record is nested over {DEEPEST} levels deep. Flatten it.")
        else:
            yield Record(source.name, line, "" if text is None else str(text), value)


def _is_too_deep(record: dict[str, Any]) -> bool:
    level: list[Any] = [record]
    for _ in range(DEEPEST):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [item for item in chain.from_iterable(inside) if isinstance(item, dict | list)]
        if not level:
            return False
    return True
