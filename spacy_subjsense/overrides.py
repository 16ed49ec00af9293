"""A user's entries that win over the models, and where their words occur."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from .batch import Batch
from .errors import InputError
from .findings import Finding
from .override_lines import SEPARATORS, entry_lines, plain, split_entry

POLAR = ("positive", "negative")
VALUES = {
    "word": ("objective", "subjective", *POLAR),
    "sense": ("objective", "subjective", *POLAR),
    "pattern": ("objective", "subjective"),
    "collocation": (*POLAR, "neutral"),
}
SYNONYMS = {"good": "positive", "bad": "negative", "wrong": "objective", "fact": "objective"}

_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])[aeiou][^aeiouwxy]$")


@dataclass(frozen=True)
class Overrides:
    """Every value is one of `VALUES`; "positive" and "negative" words and senses are subjective."""

    words: dict[str, str] = field(default_factory=dict)
    """By lower-case word or phrase."""
    senses: dict[str, str] = field(default_factory=dict)
    """By synset id."""
    patterns: dict[str, str] = field(default_factory=dict)
    """By the pattern's notation."""
    collocations: dict[tuple[str, str], str] = field(default_factory=dict)
    """By lower-case adjective and target."""

    @classmethod
    def parse(cls, text: str, origin: str) -> Self:
        """Read lines of a kind, an entry and a value. `origin` names the file in errors."""
        overrides = cls()
        for number, line in entry_lines(text):
            try:
                overrides._add(*split_entry(line, VALUES))
            except InputError as error:
                raise InputError(f"{origin}, line {number}: {error}") from None
        return overrides

    def _add(self, kind: str, entry: str, given: str) -> None:
        value = SYNONYMS.get(given, given)
        if value not in VALUES[kind]:
            raise InputError(f"a {kind} can be {' or '.join(VALUES[kind])}, not {given!r}.")
        key = _KEYS[kind](entry)
        earlier = getattr(self, f"{kind}s").setdefault(key, value)
        if earlier != value:
            raise InputError(f"{entry!r} is {value} here and {earlier} above. Keep one of them.")

    @cached_property
    def _forms(self) -> dict[str, str | None]:
        """The entry of each word, phrase and regular inflection; None for their beginnings."""
        forms = {form: entry for entry in sorted(self.words) for form in _inflections(entry)}
        forms |= {entry: entry for entry in self.words}
        return {form[:end]: None for form in forms for end in range(1, len(form))} | forms

    def find_words(self, batch: Batch) -> list[Finding]:
        """Where the word entries occur, the longest first: a forced clue or a veto for each.

        Entries match the text and not its tokens, since those differ with case and with merging.
        """
        if not self.words:
            return []
        forms, texts = self._forms, list(map(plain, batch.words))
        gaps = [*(batch.char_starts[1:] > batch.char_ends[:-1]).tolist(), False]
        findings = []
        for sentence in batch.sentences:
            taken = sentence.start
            for first in [word for word in sentence if texts[word] in forms]:
                text, found = "", None
                for word in range(first, sentence.stop if first >= taken else first):
                    text += texts[word]
                    if text not in forms:
                        break
                    if entry := forms[text]:
                        found, taken = entry, word + 1
                    text += " " * gaps[word]
                if found:
                    findings.append(
                        forced(range(first, taken), "context", found, self.words[found])
                    )
        return findings


def forced(words: range, kind: str, evidence: str, value: str) -> Finding:
    """The clue, or the veto, that an entry with this value gives."""
    score = float(value not in ("objective", "neutral"))
    return Finding(words, kind, evidence, score, value if value in POLAR else None, overridden=True)


def _inflections(entry: str) -> list[str]:
    """A phrase inflects at either end: "gives up", "side effects"."""
    first, *rest = entry.split()
    *start, last = entry.split()
    return [
        *(" ".join([form, *rest]) for form in _endings(first)),
        *(" ".join([*start, form]) for form in _endings(last)),
    ]


def _endings(word: str) -> list[str]:
    """English spelling's rules, so that "scar" reaches "scarred" and not "scared"."""
    if len(word) < 3 or not (word.isascii() and word[-1].isalpha()):
        return []
    if re.search("[^aeiou]y$", word):
        return [f"{word[:-1]}ies", f"{word[:-1]}ied", f"{word}ing"]
    if word.endswith("ee"):
        return [f"{word}s", f"{word}ing", *([f"{word}d"] if len(word) > 3 else [])]
    stems = [word.removesuffix("e")]
    if _SHORT_SYLLABLE.search(word):
        # A longer word doubles by its stress, which its spelling does not show.
        is_long = len(re.findall("[aeiouy]+", word)) > 1
        stems = [word + word[-1], *([word] if is_long else [])]
    plural = f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"
    return [plural, *(stem + ending for stem in stems for ending in ("ed", "ing"))]


def _word_key(entry: str) -> str:
    if re.search(r"[^\W\d] ?[,;|]", entry):
        raise InputError(f"{entry!r} looks like several entries. Give each a line of its own.")
    return entry


def _sense_key(entry: str) -> str:
    from .inventory import Inventory
    from .senses.lookup import sense_row

    return Inventory.bundled().ids[sense_row(entry)]


def _pattern_key(entry: str) -> str:
    from .patterns.notation import check_notation

    return check_notation(entry)


def _collocation_key(entry: str) -> tuple[str, str]:
    adjective, *target = re.split(rf"[{SEPARATORS}+]+", entry)
    if target[:1] == ["with"]:
        del target[0]
    if not target:
        raise InputError(
            f"{entry!r} lacks a target. Write the adjective, then its target, as in "
            "`collocation long shelf life positive`."
        )
    return adjective, " ".join(target)


_KEYS = {
    "word": _word_key,
    "sense": _sense_key,
    "pattern": _pattern_key,
    "collocation": _collocation_key,
}
