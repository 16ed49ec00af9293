"""Write one self-contained HTML page, with the sentences tinted and the clues marked."""

from argparse import ArgumentParser, Namespace

from ..errors import InputError
from .messages import Report, say
from .options import add_input, add_pipeline, input_of, pipeline_of, protected
from .output import is_on_screen

SUMMARY = "make an HTML page of the opinions in some text"


def add_arguments(parser: ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    parser.add_argument("--title", default="Subjectivity", help="the page's heading")
    add_pipeline(parser)


def run(options: Namespace) -> int:
    if is_on_screen(options):
        raise InputError("Name a file for the page, as in -o opinions.html.")

    from ..corpora.outputs import encoded, open_output
    from ..viewer import view_files

    with Report(progress=not options.quiet) as report:
        files, reading = input_of(options, report)
        with open_output(options.output, protected(options, files)) as stream:
            page = view_files(
                files,
                pipeline_of(options),
                title=options.title,
                reading=reading,
                processes=options.processes,
            )
            report.check_any_read()
            stream.write(encoded(page.html))
    if options.output not in (None, "-") and not options.quiet:
        say(f"wrote {options.output}. Open it in a browser.")
    return report.status()
