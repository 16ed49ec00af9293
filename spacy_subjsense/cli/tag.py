"""Write one record a sentence: its voice, scores, offsets and clues, and your own columns."""

from argparse import ArgumentParser, Namespace

from .messages import Report
from .options import add_input, add_pipeline, input_of, pipeline_of, protected
from .output import add_output, form_of, is_on_screen, write_rows

SUMMARY = "give every sentence its verdict and clues"
FORMS = ("jsonl", "csv", "tsv", "docbin", "pretty")


def add_arguments(parser: ArgumentParser) -> None:
    add_input(parser)
    add_output(parser, FORMS, "pretty on a terminal and jsonl in a pipe")
    add_pipeline(parser)


def run(options: Namespace) -> int:
    from ..corpora.outputs import open_output
    from ..files import files_to_docbin, tag_files

    form = form_of(options, FORMS, "pretty" if is_on_screen(options) else "jsonl")
    with Report(progress=not options.quiet and not is_on_screen(options)) as report:
        files, reading = input_of(options, report)
        pipeline, processes = pipeline_of(options), options.processes
        with open_output(options.output, protected(options, files)) as stream:
            if form == "docbin":
                docs = files_to_docbin(files, pipeline, reading=reading, processes=processes)
                report.check_any_read()
                stream.write(docs.to_bytes())
            else:
                rows = tag_files(files, pipeline, reading=reading, processes=processes)
                write_rows(report.checked(rows), stream, form, options)
    return report.status()
