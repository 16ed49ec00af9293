"""List a word's WordNet senses with their labels, and the neighbours that explain them."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from typing import Any

SUMMARY = "show which senses of a word are subjective, and why"
SHOWN_NEIGHBOURS = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD", help="a word, a phrase or a sense id")
    parser.add_argument("--pos", help="n, v, a or r (default: all)")
    parser.add_argument("--models", metavar="FOLDER", help="written by `subjsense learn`")
    parser.add_argument("--json", action="store_true", help="JSON Lines, with every neighbour")


def run(options: Namespace) -> int:
    from ..corpora.outputs import open_output, write_json_lines
    from ..sense_report import describe_senses

    senses = describe_senses(" ".join(options.word), options.pos, models=options.models)
    with open_output(None) as stream:
        if options.json:
            write_json_lines(senses, stream)
        else:
            stream.write("\n".join("".join(_lines(sense)) for sense in senses).encode())
    return 0


def _lines(sense: dict[str, Any]) -> Iterator[str]:
    label = ", ".join(filter(None, (sense["label"], sense["polarity"])))
    yield f"{sense['id']}  {label} ({sense['subjectivity']:.2f})  {', '.join(sense['lemmas'])}\n"
    if sense["definition"]:
        yield f"    {sense['definition']}\n"
    if sense["example"]:
        yield f'    "{sense["example"]}"\n'
    own = f"a seed, {sense['seed']}" if sense["seed"] else f"{sense['before_cut']:.2f} by itself"
    counts = Counter(neighbour["label"] for neighbour in sense["neighbours"]).most_common()
    yield f"    why: {own}; neighbours: {', '.join(f'{n} {k}' for k, n in counts) or 'none'}\n"
    for other in sense["neighbours"][:SHOWN_NEIGHBOURS]:
        lemmas = ", ".join(other["lemmas"][:3])
        yield f"      {other['relation']:<12} {other['id']}  {other['label']:<10}  {lemmas}\n"
