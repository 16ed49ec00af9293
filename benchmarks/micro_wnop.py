"""The senses that all three sense benchmarks measure on."""

import argparse

import numpy as np

from spacy_subjsense.senses.glossary import Glossary
from spacy_subjsense.senses.seeds import Seeds


def read_test_senses(options: argparse.Namespace, glossary: Glossary) -> Seeds:
    """Su and Markert's synsets with our model-made labels."""
    return Seeds.read([options.data / "eval/senses-micro-wnop.tsv"], glossary.row_of)


def parts_of_speech(glossary: Glossary, rows: np.ndarray) -> np.ndarray:
    return np.array([glossary.ids[row][-1] for row in rows])
