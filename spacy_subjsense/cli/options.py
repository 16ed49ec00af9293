"""The options that several commands share, and the objects that they stand for."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..corpora.inputs import FORMATS, STDIN, Reading, find_files
from ..errors import InputError
from .messages import Report

if TYPE_CHECKING:
    from argparse import _ActionsContainer

    from ..pipeline import Pipeline


def add_input(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="files or folders (default, or -: standard input)"
    )
    group = parser.add_argument_group("input")
    group.add_argument(
        "--format",
        choices=FORMATS,
        metavar="NAME",
        help=f"{', '.join(FORMATS)} (default: by the file's name)",
    )
    group.add_argument(
        "--text-column", metavar="NAME", help="default: text, sentence, review, comment, body..."
    )
    group.add_argument(
        "--encoding", metavar="NAME", help="for any but UTF-8, UTF-16, UTF-32 and Windows-1252"
    )
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def add_pipeline(parser: ArgumentParser, *, parse: bool = True) -> None:
    group = parser.add_argument_group("pipeline")
    group.add_argument(
        "--parse",
        action=BooleanOptionalAction,
        default=parse,
        help="parsing adds senses, patterns, holders and targets, and is far slower "
        f"(default: {'on' if parse else 'off'})",
    )
    add_spacy_model(group)
    group.add_argument("--threshold", type=float, default=0.5, metavar="P", help="default: 0.5")
    group.add_argument(
        "--writer-threshold", type=float, default=0.5, metavar="P", help="default: 0.5"
    )
    group.add_argument("--sentence-model", choices=("light", "accurate"), default="light")
    group.add_argument("--models", metavar="FOLDER", help="written by `subjsense learn`")
    group.add_argument(
        "--overrides", metavar="FILE", help="your entries, which win over the models"
    )
    group.add_argument(
        "--domain", action="append", default=[], metavar="NAME", help="favour this field's senses"
    )
    group.add_argument("--processes", type=int, default=1, metavar="N", help="default: 1")


def add_spacy_model(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--spacy-model", default="en_core_web_sm", metavar="NAME", help="default: en_core_web_sm"
    )


def pipeline_of(options: Namespace) -> "Pipeline":
    from ..pipeline import Pipeline

    return Pipeline(
        parse=options.parse,
        spacy_model=options.spacy_model,
        threshold=options.threshold,
        writer_threshold=options.writer_threshold,
        sentence_model=options.sentence_model,
        models=options.models,
        overrides=options.overrides,
        domains=options.domain,
    )


def input_of(options: Namespace, report: Report) -> tuple[list[str], Reading]:
    """The files, and how to read them."""
    if not options.paths and sys.stdin.isatty():
        raise InputError("Name a file or a folder, or pipe text in. To type the text, give -.")
    reading = Reading(
        options.format, options.text_column, options.encoding, report.skip, report.note
    )
    return find_files(options.paths or [STDIN], reading), reading


def protected(options: Namespace, files: list[str]) -> list[str]:
    """Every file that the command reads, and so must not write."""
    found = list(files)
    if options.overrides and (overrides := Path(options.overrides).expanduser()).exists():
        found.append(str(overrides))
    if options.models:
        from ..models import PART_FILES

        parts = (Path(options.models, name).expanduser() for name in PART_FILES)
        found += (str(part) for part in parts if part.exists())
    return found
