"""Rebuilds the bundled models in place: `python -m spacy_subjsense.rebuild --data FOLDER`."""

import argparse
from importlib import import_module
from pathlib import Path

from .workspace import Workspace

PARTS = (
    *("inventory", "senses", "encoder", "accurate", "wsd"),
    *("uses", "patterns", "polarity", "sentences"),
)
"""Each may consult the ones before it."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m spacy_subjsense.rebuild", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of training data")
    parser.add_argument("--written", type=Path, default=Path("training_data"))
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache/spacy-subjsense")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    options = parser.parse_args()
    for folder, proof in ((options.data, "senses.tsv"), (options.written, "sentences")):
        if not (folder / proof).exists():
            parser.error(f"{folder} holds no {proof}; docs/model-card.md lists what is needed")
    space = Workspace(options.data, options.written, options.cache)
    for part in sorted(options.only, key=PARTS.index):
        print(f"Rebuilding {part}", flush=True)
        import_module(f"{__package__}.{part}").rebuild(space)


if __name__ == "__main__":
    main()
