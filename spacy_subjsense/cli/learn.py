"""Learn from your own data into a folder that --models, or the `models` setting, loads.

If the folder already holds parts, learning goes on from them.
"""

from argparse import SUPPRESS, ArgumentParser, Namespace

from .messages import Report, printable
from .options import add_input, add_spacy_model, input_of

SUMMARY = "adapt a model to your field"
PARTS = {
    "sentences": "the verdict, from a table with the columns text and label",
    "senses": "sense labels, from a table with the columns sense and label",
    "wsd": "word senses, from a table with the columns text (one word in *asterisks*) and sense",
    "patterns": "extraction patterns, from unlabelled text, or labelled with --label-column",
    "collocations": "adjectives' polarity with their targets, from reviews",
}
_SETTINGS = ("clues", "replace", "rounds", "min_frequency", "min_precision", "stars")


def add_arguments(parser: ArgumentParser) -> None:
    choices = parser.add_subparsers(title="parts", dest="part", metavar="PART", required=True)
    parts = {
        name: choices.add_parser(name, help=summary, description=f"Learn {summary}.")
        for name, summary in PARTS.items()
    }
    for part in parts.values():
        add_input(part)
        part.add_argument("-o", "--output", "--out", required=True, metavar="FOLDER")
        part.add_argument("--models", metavar="FOLDER", help="start from this folder's parts")
        part.add_argument("--label-column", metavar="NAME", help="holds the label, sense or stars")
        add_spacy_model(part)
    # An option that is not given is left out, so that the learner's own default holds.
    add = parts["patterns"].add_argument_group("patterns", argument_default=SUPPRESS).add_argument
    add("--clues", metavar="FILE", help="your own clue list, to label the first sentences")
    add("--replace", action="store_true", help="keep none of the earlier patterns")
    add("--rounds", type=int, metavar="N", help="of bootstrapping")
    add("--min-frequency", type=int, metavar="N", help="how often a pattern must occur")
    add("--min-precision", type=float, metavar="P", help="how surely it must be subjective")
    parts["collocations"].add_argument(
        "--stars", action="store_true", help="use the ratings in a column named stars"
    )


def run(options: Namespace) -> int:
    from ..corpora.outputs import open_output
    from ..learning import Learner

    settings = {name: value for name, value in vars(options).items() if name in _SETTINGS}
    with Report(progress=not options.quiet) as report:
        files, reading = input_of(options, report)
        learner = Learner(
            out=options.output,
            models=options.models,
            spacy_model=options.spacy_model,
            label_column=options.label_column,
            reading=reading,
        )
        summary = getattr(learner, options.part)(files, **settings)
    with open_output(None) as stream:
        stream.write(printable(f"{summary} Saved for --models {options.output}").encode() + b"\n")
    return report.status()
