"""Readers for the public lists of subjective words and senses."""

import re
from pathlib import Path


def read_hu_liu(folder: Path) -> dict[str, float]:
    """Hu and Liu's (2004) opinion words: 1 for positive and -1 for negative."""
    return {
        line.strip(): sign
        for name, sign in (("positive", 1.0), ("negative", -1.0))
        for line in (folder / f"hu-liu-{name}.txt").read_text("latin-1").splitlines()
        if line.strip() and not line.startswith(";")
    }


def read_vader(folder: Path) -> dict[str, float]:
    """Hutto and Gilbert's (2014) mean ratings, from -1 to 1."""
    rows = (line.split("\t") for line in (folder / "vader.txt").read_text("utf-8").splitlines())
    return {word: float(rating) / 4 for word, rating, *_ in rows}


def read_ntumc(folder: Path) -> dict[str, float]:
    """Bond and Choo's (2022) mean ratings of senses in running text, by id, from -1 to 1."""
    lines = (folder / "ntumc-sense-polarity.tsv").read_text("utf-8").splitlines()
    ratings: dict[str, list[float]] = {}
    for sense, _, rating, *_ in (line.split("\t") for line in lines):
        ratings.setdefault(sense, []).append(float(rating) / 100)
    return {sense: sum(values) / len(values) for sense, values in ratings.items()}


def read_mpqa_lexicon(path: Path) -> set[str]:
    """Wilson, Wiebe and Hoffmann's (2005) clues: the papers' subjective list."""
    return set(re.findall(r"word1=(\S+)", path.read_text("latin-1")))
