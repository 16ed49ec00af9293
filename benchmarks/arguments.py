"""The options that every benchmark takes."""

import argparse
from pathlib import Path

ROOT = Path(__file__).parent.parent


def parser(description: str | None, *, mpqa: bool = False) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--data", type=Path, required=True, help="holds train/ and eval/")
    options.add_argument("--cache", type=Path, default=Path.home() / ".cache/spacy-subjsense")
    options.add_argument("--plots", type=Path, default=ROOT / "docs/images")
    if mpqa:
        options.add_argument("--mpqa", type=Path, required=True, help="a copy of MPQA 2.0")
    return options
