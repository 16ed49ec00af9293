"""Keep the sentences with one verdict, one a line. This is fast, and needs no parser."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import IO, Any

from ..errors import InputError
from .messages import OPINIONS_FOUND, Report, printable, say
from .options import add_input, add_pipeline, input_of, pipeline_of, protected
from .output import add_output, form_of, is_on_screen, write_rows

SUMMARY = "keep the subjective, objective, writer's or reported sentences"
FORMS = ("text", "jsonl", "csv", "tsv", "pretty")


def add_arguments(parser: ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument(
        "--keep",
        choices=("subjective", "objective", "writer", "reported"),
        help="default: subjective",
    )
    parser.add_argument(
        "--confidence", type=float, default=0.0, metavar="P", help="keep only verdicts this sure"
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="list the writer's own opinions by file and line, and exit with 1 if there are any",
    )
    add_output(parser, FORMS, "text")
    add_pipeline(parser, parse=False)


def run(options: Namespace) -> int:
    from ..corpora.outputs import open_output
    from ..files import filter_files

    form = form_of(options, FORMS, "text")
    if options.check and form != "text":
        raise InputError(f"--check writes text. For {form}, use --keep writer without --check.")
    found = 0
    with Report(progress=not options.quiet and not is_on_screen(options)) as report:
        files, reading = input_of(options, report)
        rows = filter_files(
            files,
            pipeline_of(options),
            keep=options.keep or ("writer" if options.check else "subjective"),
            confidence=options.confidence,
            reading=reading,
            processes=options.processes,
        )
        with open_output(options.output, protected(options, files)) as stream:
            if options.check:
                found = _list_places(report.checked(rows), stream)
            else:
                write_rows(report.checked(rows), stream, form, options)
    if found:
        say(f"found {found:,} sentence{'s' * (found > 1)} to check.")
    return report.status() or (OPINIONS_FOUND if found else 0)


def _list_places(rows: Iterable[dict[str, Any]], stream: IO[bytes]) -> int:
    """Write `file:line: sentence`, which editors and CI systems link to the place."""
    found = 0
    for row in rows:
        found += 1
        clues = ", ".join(dict.fromkeys(clue["text"] for clue in row["clues"]))
        line = f"{row['file']}:{row['line']}: {row['sentence']}" + (f" [{clues}]" if clues else "")
        stream.write(f"{printable(line)}\n".encode())
    return found
