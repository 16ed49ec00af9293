"""Opens users' files, folders and standard input, and hands each to the reader for its format."""

import gzip
import io
import logging
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from ..errors import InputError
from .decoding import text_stream
from .delimited import read_delimited
from .json_lines import read_json, read_json_lines
from .record import TEXT_COLUMNS, OnError, Record, Source
from .running_text import read_lines, read_running_text, split

Paths = str | Path | Iterable[str | Path]

STDIN = "-"
SUFFIXES = {
    ".txt": "text", ".text": "text", ".md": "markdown", ".markdown": "markdown", ".csv": "csv",
    ".tsv": "tsv", ".tab": "tsv", ".xlsx": "xlsx", ".xlsm": "xlsx", ".jsonl": "jsonl",
    ".ndjson": "jsonl", ".json": "json", ".spacy": "docbin",
}  # fmt: skip
FORMATS = (*dict.fromkeys(SUFFIXES.values()), "lines")
_OTHER_FORMATS = re.compile(r"%PDF|\{\\rtf|PK\x03\x04|\s*<(?:!doctype|html|\?xml)", re.IGNORECASE)
_HEAD = 8192
"""How many characters tell a file's format."""

log = logging.getLogger(__name__)


def refuse(error: InputError) -> NoReturn:
    raise error


@dataclass(frozen=True)
class Reading:
    """How to read files, where their names and contents do not say."""

    format: str | None = None
    text_column: str | None = None
    encoding: str | None = None
    on_error: OnError = refuse
    """Called with each bad record or file. If it returns, reading goes on."""
    on_record: Callable[[str, int], None] | None = None
    """Called with the file and line of each good record, to show progress."""

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            raise InputError(f"The formats are {', '.join(FORMATS)}, not {self.format!r}.")
        try:
            io.TextIOWrapper(io.BytesIO(), self.encoding)
        except LookupError:
            raise InputError(
                f"{self.encoding!r} is not an encoding. Try utf-8, cp1252, mac-roman or gb18030."
            ) from None


def find_files(paths: Paths, reading: Reading) -> list[str]:
    """The files that these paths stand for. A folder gives those in formats that we read."""
    files = []
    for path in map(str, [paths] if isinstance(paths, str | Path) else paths):
        if path != STDIN and not Path(path).exists():
            raise InputError(
                f"{path[:200]}: there is no such file or folder. "
                "Check the path; to tag a sentence, pipe it in."
            )
        files += _folder_files(Path(path), reading) if Path(path).is_dir() else [path]
    return files


def _folder_files(folder: Path, reading: Reading) -> list[str]:
    found: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=lambda e: _unreadable(e, reading)):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    # An empty file may be the one that the shell has just opened for our output.
    found = sorted(path for path in found if path.is_file() and path.stat().st_size)
    known = [str(path) for path in found if reading.format or _suffix(path.name) in SUFFIXES]
    if not known:
        raise InputError(
            f"{folder}: no file here ends in {', '.join(SUFFIXES)}. "
            "If the files have other names, give their format with --format."
        )
    if len(known) < len(found):
        other = next(path for path in found if _suffix(path.name) not in SUFFIXES)
        count = len(found) - len(known)
        log.warning("%s: left out %d in other formats, such as %s.", folder, count, other.name)
    return known


def _unreadable(error: OSError, reading: Reading) -> None:
    reading.on_error(InputError(f"{error.filename}: {error.strerror}."))


def _suffix(name: str) -> str:
    return Path(name.lower().removesuffix(".gz")).suffix


def read_records(
    paths: Paths, reading: Reading | None = None, text_columns: Sequence[str] = TEXT_COLUMNS
) -> Iterator[Record]:
    """Stream the records of files and folders, leaving out blank ones. "-" is standard input."""
    reading = reading or Reading()
    names = [reading.text_column] if reading.text_column else text_columns
    for file in find_files(paths, reading):
        source = Source("<stdin>" if file == STDIN else file, names, reading.on_error)
        try:
            yield from _with_text(_read_file(file, source, reading), source, reading)
        except InputError as error:
            reading.on_error(error)
        except (gzip.BadGzipFile, EOFError, zlib.error):
            reading.on_error(source.error("the gzip file is damaged or cut short. Copy it again."))
        except UnicodeError:
            reading.on_error(source.error(_undecodable(reading.encoding)))
        except OSError as error:
            reading.on_error(source.error(f"{error.strerror or error}."))


def _undecodable(encoding: str | None) -> str:
    if encoding:
        return f"this is not {encoding}. Check --encoding."
    return (
        "this is not text, or not all in UTF-8, UTF-16 or Windows-1252, and reading stopped. "
        "Name its encoding, as in --encoding cp1252, or save it as UTF-8 text."
    )


def _with_text(records: Iterable[Record], source: Source, reading: Reading) -> Iterator[Record]:
    blank = 0
    for record in records:
        if record.text and not record.text.isspace():
            if reading.on_record:
                reading.on_record(record.file, record.line)
            yield record
        elif record.columns:
            blank += 1
    if blank:
        log.warning("%s: the text is empty in %d of its rows.", source.name, blank)


def read_documents(paths: Paths, reading: Reading | None = None) -> Iterator[Record]:
    """`read_records`, with each long cell cut to the size of a Doc, as running text is."""
    for record in read_records(paths, reading):
        yield from [record] if record.running else split(record)


def _read_file(file: str, source: Source, reading: Reading) -> Iterator[Record]:
    with ExitStack() as stack:
        target = sys.stdin.fileno() if file == STDIN else file
        stream: Any = stack.enter_context(open(target, "rb", closefd=file != STDIN))
        if stream.peek(2).startswith(b"\x1f\x8b"):
            stream = io.BufferedReader(gzip.GzipFile(fileobj=stream))
        if not stream.peek(1):
            return
        kind = reading.format or SUFFIXES.get(_suffix(file), "text")
        # These three readers import large libraries, so they load only when needed.
        if kind == "xlsx":
            from .workbook import read_workbook

            yield from read_workbook(stream if stream.seekable() else _spool(stream), source)
        elif kind == "docbin":
            from .docbin import read_docbin

            yield from read_docbin(stream, source)
        else:
            text, start = text_stream(stream, reading.encoding)
            kind = _checked_kind(kind, start[:_HEAD], source, reading)
            yield from _text_reader(kind)(text, source)


def _spool(stream: io.BufferedReader) -> io.BytesIO:
    return io.BytesIO(stream.read())


def _checked_kind(kind: str, start: str, source: Source, reading: Reading) -> str:
    """The format, in the light of the file's first characters."""
    is_foreign = _OTHER_FORMATS.match(start) and not reading.format and kind != "markdown"
    if start.count("\0") > 2 + len(start) // 100 or is_foreign:
        raise source.error(
            "this is not text in a format that subjsense reads. Save it as plain text, Markdown, "
            "CSV, .xlsx or JSON Lines; if it is one of these, give --format or --encoding."
        )
    first_line = re.split(r"[\r\n]", start.lstrip(), maxsplit=1)[0].rstrip()
    if kind in ("json", "jsonl"):
        is_spread = first_line == "{" or first_line.startswith("[")
        return "json" if is_spread or (kind == "json" and first_line[-1:] != "}") else "jsonl"
    if kind != "text" or reading.format:
        return kind
    # Standard input has no name, and Excel names its tab-separated files .txt.
    if re.match(r'\{\s*"[^"]*"\s*:', first_line):
        return "jsonl"
    cells = re.split(r"[,;\t](?! )", first_line.replace('"', ""))
    is_header = len(cells) > 1 and source.text_column(cells) is not None
    return "csv" if is_header or (reading.text_column and source.name == "<stdin>") else "text"


def _text_reader(kind: str) -> Any:
    if kind == "markdown":
        from .markdown import read_markdown

        return read_markdown
    readers = {
        "text": read_running_text,
        "lines": read_lines,
        "jsonl": read_json_lines,
        "json": read_json,
    }
    return readers.get(kind, read_delimited)
