"""The word lists of the polarity models, and each language's word similarity."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np

from ..context.encoder import Encoder
from ..corpora import training
from ..inventory import Inventory
from ..polarity.chinese import shifters
from ..polarity.chinese.terms import simplify
from ..polarity.chinese.text import ChineseText
from ..polarity.english.negation import NEGATORS
from ..polarity.english.text import LEMMAS
from ..polarity.model import ChinesePolarity, EnglishPolarity, PolarityModel, Table, collocation
from ..polarity.shifts import SIGNS
from ..polarity.widening import Similar
from ..senses.word_lists import read_hu_liu, read_vader
from .polarity_corpora import DIAASQ_POLARITIES, diaasq_threads
from .workspace import Workspace

ORIENTATIONS: Table = {"neither": 0, "more is better": 1, "less is better": -1}
ORIENTATIONS |= {"more is often better": 0.4, "less is often better": -0.4}
CARRIERS: Table = {"passes on": 1, "reverses": -1}
FAINTEST_VADER = 1.0
NTUSD_STRENGTH = 0.4
"""NTUSD was drawn from news, and lists many words that are plain in reviews."""
LEAST_COSINE = {"synonym": 0.45, "other": 0.7}
MOST_NEIGHBOURS = 12


def english(space: Workspace) -> PolarityModel:
    targets = _sections(space.written / "seeds/targets-en.txt", ", ")
    return EnglishPolarity(
        priors=_english_priors(space),
        orientations=_signs(targets, ORIENTATIONS),
        carriers=_signs(targets, CARRIERS),
        seeds=_seeds(space.written / "seeds/en.tsv"),
    )


def chinese(space: Workspace) -> PolarityModel:
    targets = _sections(space.written / "seeds/targets-zh.txt", " ")
    words = _sections(space.written / "seeds/words-zh.txt", " ")
    spellings = _traditional_to_simplified()
    seeds = _seeds(space.written / "seeds/zh.tsv")
    orientations = _seed_orientations(seeds) | _signs(targets, ORIENTATIONS)
    # An entry such as 太大 or 不好用 would hide its adjective or its shifter from the segmenter.
    hiding = re.compile(
        "|".join([*ChineseText.DIRECTIONS, "^[不没很太最更较超]", "[的了得不很太也]$"])
    )
    priors = {
        word: sign
        for word, sign in _chinese_priors(space.data, spellings).items()
        if 2 <= len(word) <= 4 and not hiding.search(word)
        if word not in shifters.KNOWN
        and word not in orientations
        and word not in words["compounds"]
    }
    return ChinesePolarity(
        priors=priors | _signs(words, {"positive": 1, "negative": -1}),
        orientations=orientations,
        carriers=_signs(targets, CARRIERS),
        compounds=words["compounds"],
        spellings=spellings,
        seeds=seeds,
    )


def _sections(path: Path, separator: str) -> dict[str, list[str]]:
    """The entries under each `[heading]` of a file."""
    _, *parts = re.split(r"^\[(.+)\]$", path.read_text("utf-8"), flags=re.MULTILINE)
    return {
        heading: [entry for line in body.splitlines() if line for entry in line.split(separator)]
        for heading, body in zip(parts[::2], parts[1::2], strict=True)
    }


def _signs(sections: dict[str, list[str]], signs: Table) -> Table:
    return {entry: sign for heading, sign in signs.items() for entry in sections[heading]}


def _seeds(path: Path) -> Table:
    rows = training.read_tsv(path)
    return {collocation(row["adjective"], row["target"]): SIGNS[row["polarity"]] for row in rows}


def _seed_orientations(seeds: Table) -> Table:
    """The Chinese targets that all their seeds give the same orientation."""
    votes = defaultdict(set)
    for key, sign in seeds.items():
        adjective, target = key.split(" ", 1)
        if sign:
            votes[target].add(sign * ChineseText.DIRECTIONS[adjective])
    return {target: signs.pop() if len(signs) == 1 else 0 for target, signs in votes.items()}


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text("utf-8-sig").splitlines())
    return [line for line in lines if line and not line.startswith(";")]


def _english_priors(space: Workspace) -> Table:
    """The mean of what Hu and Liu, VADER and our labelled uses say, where they do not cancel."""
    lexicons = space.data / "lexicons"
    votes: dict[str, list[float]] = defaultdict(list)
    for word, sign in read_hu_liu(lexicons).items():
        votes[word].append(sign)
    for word, rating in read_vader(lexicons).items():
        if abs(rating) * 4 >= FAINTEST_VADER:
            votes[word.lower()].append(float(np.clip(2 * rating, -1, 1)))
    ours: dict[str, list[int]] = defaultdict(list)
    for use in training.read_word_uses(space.written / "word_uses"):
        ours[use.text[use.start : use.end].lower()].append(SIGNS[use.polarity or "neutral"])
    for word, signs in ours.items():
        if word not in votes and abs(sum(signs)) > len(signs) * 2 / 3:
            votes[word].append(0.6 * np.sign(sum(signs)))
    means = {word: round(float(np.mean(votes[word])), 2) for word in sorted(votes)}
    excluded = {*LEMMAS, *NEGATORS, "enough", "wish", "pretty", "please"}
    return {word: mean for word, mean in means.items() if abs(mean) >= 0.4 and word not in excluded}


def _chinese_priors(data: Path, spellings: dict[str, str]) -> Table:
    """NTUSD's words, and above them the opinions that DiaASQ labels alike at least twice."""
    priors: Table = defaultdict(float)
    for polarity in ("positive", "negative"):
        words = _lines(data / f"lexicons/ntusd-{polarity}.txt")
        for word in sorted({simplify(word, spellings) for word in words}):
            priors[word] += SIGNS[polarity] * NTUSD_STRENGTH
    votes: dict[str, Counter[int]] = defaultdict(Counter)
    for thread in diaasq_threads(data):
        for polarity, opinion in {(triplet[6], triplet[9]) for triplet in thread["triplets"]}:
            sign = SIGNS[DIAASQ_POLARITIES.get(polarity, "neutral")]
            votes[simplify(opinion, spellings)][sign] += 1
    for opinion in sorted(votes):
        lead = votes[opinion][1] - votes[opinion][-1]
        if abs(lead) >= max(2, 0.7 * votes[opinion].total()):
            priors[opinion] = round(lead / (votes[opinion].total() + 1), 2)
    return {word: sign for word, sign in priors.items() if sign}


def _traditional_to_simplified() -> dict[str, str]:
    """OpenCC's character table, for the basic block of ideographs."""
    table = (files("opencc") / "dictionary/TSCharacters.txt").read_text("utf-8")
    rows = (line.split() for line in table.splitlines())
    return {
        old: new
        for old, new, *_ in rows
        if old != new and all("\u4e00" <= character <= "\u9fff" for character in (old, new))
    }


def english_similarity() -> Similar:
    """Nouns whose vectors are close, or fairly close if WordNet lists them as synonyms."""
    encoder, inventory = Encoder.bundled(), Inventory.bundled()
    nouns = [word for word in encoder.words if f"{word} n" in inventory.entry_of and word.isalpha()]
    vectors = encoder.vectors(np.array([encoder.vocabulary.row_of[noun] for noun in nouns]))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    place_of = {noun: place for place, noun in enumerate(nouns)}

    def similar(word: str) -> Iterator[tuple[str, float]]:
        if word not in place_of:
            return
        cosines = vectors @ vectors[place_of[word]]
        senses = inventory.senses_of(word, "n")[:2]
        synonyms = [name for sense in senses for name in inventory.synonyms[sense].split()]
        least = np.full(len(nouns), LEAST_COSINE["other"])
        least[[place_of[name] for name in synonyms if name in place_of]] = LEAST_COSINE["synonym"]
        close = (cosines >= least).nonzero()[0]
        for place in close[np.argsort(-cosines[close])][:MOST_NEIGHBOURS]:
            if nouns[place] != word:
                yield nouns[place], float(cosines[place])

    return similar


def chinese_similarity(candidates: Iterable[str]) -> Similar:
    """Nouns that end alike, since a Chinese compound ends in its head: 运费 is like 学费."""
    by_head = defaultdict(list)
    for noun in sorted(set(candidates)):
        by_head[noun[-1]].append(noun)

    def similar(word: str) -> Iterator[tuple[str, float]]:
        for noun in by_head[word[-1]]:
            dice = 2 * len(set(word) & set(noun)) / (len(word) + len(noun))
            if noun != word and dice >= 0.5:
                yield noun, dice

    return similar


def characters(word: str) -> Iterator[tuple[str, float]]:
    """A Chinese word is like its characters."""
    return ((character, 1 / len(word)) for character in word)
