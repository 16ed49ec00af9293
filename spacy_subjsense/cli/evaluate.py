"""Measure precision, recall and F1 on a table of your own sentences and labels."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .messages import Report, printable
from .options import add_input, add_pipeline, input_of, pipeline_of

if TYPE_CHECKING:
    from ..evaluation import Evaluation

SUMMARY = "score the verdicts against your own labels"


def add_arguments(parser: ArgumentParser) -> None:
    add_input(parser)
    parser.add_argument("--label-column", metavar="NAME", help="default: label")
    parser.add_argument(
        "--target",
        choices=("subjective", "writer"),
        default="subjective",
        help="whether your labels mark anyone's opinion (the default) or only the writer's own",
    )
    parser.add_argument("--errors", type=int, default=10, metavar="N", help="how many to show")
    parser.add_argument("--json", action="store_true", help="write one JSON object")
    add_pipeline(parser)


def run(options: Namespace) -> int:
    from dataclasses import asdict, replace

    from ..corpora.outputs import open_output, write_json_lines
    from ..evaluation import evaluate

    with Report(progress=not options.quiet) as report:
        files, reading = input_of(options, report)
        result = evaluate(
            files,
            pipeline_of(options),
            target=options.target,
            label_column=options.label_column,
            reading=reading,
            processes=options.processes,
        )
    shown = replace(result, mistakes=result.mistakes[: max(options.errors, 0)])
    with open_output(None) as stream:
        if options.json:
            write_json_lines([asdict(shown)], stream)
        else:
            stream.writelines(f"{line}\n".encode() for line in _lines(shown, len(result.mistakes)))
    return report.status()


def _lines(result: "Evaluation", errors: int) -> Iterator[str]:
    is_writers = result.target == "writer"
    kind = "the writer's own opinion" if is_writers else "subjective"
    yield f"{result.examples:,} sentences, {result.positives:,} of them labelled {kind}"
    yield ""
    yield "         threshold  precision  recall     F1  accuracy  macro-F1"
    for name, s in (("current", result.scores), ("best F1", result.best)):
        yield (
            f"{name}  {s.threshold:9.2f}  {s.precision:9.3f}  {s.recall:6.3f}  {s.f1:5.3f}  "
            f"{s.accuracy:8.3f}  {s.macro_f1:8.3f}"
        )
    if result.best != result.scores:
        option = "--writer-threshold" if is_writers else "--threshold"
        yield ""
        yield f"{option} {result.best.threshold} suits these sentences best. Check it on others."
    if result.mistakes:
        yield ""
        yield f"The worst {len(result.mistakes):,} of {errors:,} errors:"
    for each in result.mistakes:
        verdict = f"labelled {each.label}, scored {each.score:.2f}"
        yield printable(f"{each.file}:{each.line}: {verdict}: {each.text[:300]}")
