"""The known subjective vocabulary that bootstrapping starts from: strong and weak clues."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ..batch import Batch
from ..corpora.decoding import read_text
from ..errors import InputError
from ..inventory import Inventory
from ..models import Models
from ..overrides import POLAR
from ..senses.table import POLARITY_NAMES, SenseTable

NO_CLUE, WEAK, STRONG = range(3)
WEAK_SHARE = 0.4
"""The least share of a clue's uses that are subjective."""
STRONG_SHARE = 0.55
"""The same for a strong clue, where a sense that is neither positive nor negative counts half:
words such as "consider" and "however" are always subjective, yet common in factual sentences."""

ANY = ""
_TAGS = {"n": "NN NNS", "v": "VB VBD VBG VBN VBP VBZ", "a": "JJ JJR JJS", "r": "RB RBR RBS"}
_POS_OF_TAG = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}
_TFF_POS = {"noun": "n", "verb": "v", "adj": "a", "adverb": "r", "anypos": ANY}
_STRENGTHS = {"strong": STRONG, "strongsubj": STRONG, "weak": WEAK, "weaksubj": WEAK}
_PLAIN_LINE = re.compile(r"([^\s,;|=]+)(?:[\s,;|]+(\w+))?[\s,;|]*")
_HEADER = re.compile(r"(word|clue)s?([\s,;|]+(strength|type))?[\s,;|]*")


@dataclass(frozen=True)
class Clues:
    """Strengths by word and part of speech (n, v, a, r or `ANY`)."""

    lemmas: dict[tuple[str, str], int]
    """These hold for every inflection."""
    forms: dict[tuple[str, str], int]

    def __len__(self) -> int:
        return len(self.lemmas) + len(self.forms)

    @classmethod
    def from_words(cls, strong: Iterable[str], weak: Iterable[str] = ()) -> Self:
        """Clues that hold in any part of speech, as lemmas and as they are written."""
        strengths = {(word.lower(), ANY): WEAK for word in weak}
        strengths |= {(word.lower(), ANY): STRONG for word in strong}
        return cls(strengths, strengths)

    @classmethod
    def from_senses(cls, models: Models | None = None) -> Self:
        """WordNet's words, by the share of their uses that the sense labels call subjective."""
        inventory, table = Inventory.bundled(), (models or Models()).get(SenseTable)
        is_polar = np.isin(table.polarities, [POLARITY_NAMES.index(name) for name in POLAR])
        is_clue = _shares(inventory, table.subjectivity) >= WEAK_SHARE
        is_strong = _shares(inventory, table.subjectivity * (1 + is_polar) / 2) >= STRONG_SHARE
        return cls(
            {
                (entry[:-2], entry[-1]): STRONG if is_strong[n] else WEAK
                for n in is_clue.nonzero()[0].tolist()
                if "_" not in (entry := inventory.entries[n])
            },
            {},
        )

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Read MPQA's `.tff` format, or one word a line with "strong" (the default) or "weak"."""
        clues = cls({}, {})
        for number, line in enumerate(read_text(Path(path).expanduser()).split("\n"), 1):
            line = line.replace('"', "").strip().lower()
            if not line.strip(",;|") or line.startswith("#"):
                continue
            try:
                (clues._add_tff if "=" in line else clues._add_plain)(line)
            except InputError as error:
                raise InputError(f"{path}, line {number}: {error}") from None
        if not clues:
            raise InputError(f"{path} holds no clues. Write one word a line, such as `absurd`.")
        return clues

    def strengths(self, batch: Batch) -> list[int]:
        """`NO_CLUE`, `WEAK` or `STRONG` for each word."""
        parts = [_POS_OF_TAG.get(tag, ANY) for tag in batch.tags]
        lemmas, forms = self.lemmas.get, self.forms.get
        return [
            max(lemmas((lemma, pos), 0), lemmas((lemma, ANY), 0))
            or max(forms((form, pos), 0), forms((form, ANY), 0))
            for lemma, form, pos in zip(batch.lemmas, batch.lowers, parts, strict=True)
        ]

    def _add_tff(self, line: str) -> None:
        fields = dict(re.findall(r"(\w+)=([^\s,;]+)", line))
        pos = _TFF_POS.get(fields.get("pos1", "anypos"))
        if "word1" not in fields or fields.get("type") not in _STRENGTHS or pos is None:
            raise InputError(
                f"{line!r} is not a .tff clue. Write it as `type=strongsubj word1=absurd pos1=adj`;"
                f" the other type is weaksubj, and pos1 is one of {', '.join(_TFF_POS)}."
            )
        self._add(fields["word1"], pos, fields["type"], stemmed=fields.get("stemmed1") != "n")

    def _add_plain(self, line: str) -> None:
        match = _PLAIN_LINE.fullmatch(line)
        if not self and _HEADER.fullmatch(line):
            return
        if not match or match[2] not in (None, *_STRENGTHS):
            raise InputError(
                f"{line!r} is not a clue. Write one word, then strong or weak, as in "
                "`absurd strong`; start a title or a comment with #."
            )
        self._add(match[1], ANY, match[2] or "strong", stemmed=True)

    def _add(self, word: str, pos: str, strength: str, *, stemmed: bool) -> None:
        for table in (self.forms, self.lemmas) if stemmed else (self.forms,):
            table[word, pos] = max(table.get((word, pos), NO_CLUE), _STRENGTHS[strength])


def _shares(inventory: Inventory, by_sense: np.ndarray) -> np.ndarray:
    """For each of WordNet's words, the mean over its senses, weighted by their frequency."""
    starts, weights = inventory.entry_bounds[:-1], inventory.entry_counts + 0.5
    totals = np.add.reduceat(weights * by_sense[inventory.entry_senses], starts)
    return totals / np.add.reduceat(weights, starts)
