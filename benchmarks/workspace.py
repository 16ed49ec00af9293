"""The rebuild's view of a benchmark's folders, for those that share its data and its cache."""

import argparse

from spacy_subjsense.rebuild.workspace import Workspace

from .arguments import ROOT


def workspace(options: argparse.Namespace) -> Workspace:
    return Workspace(options.data / "train", ROOT / "training_data", options.cache)
