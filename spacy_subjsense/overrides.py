"""A user's entries that win over the models, and the file that holds them."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from .batch import Batch
from .errors import InputError
from .findings import Finding

POLAR = ("positive", "negative")
VALUES = {
    "word": ("objective", "subjective", *POLAR),
    "sense": ("objective", "subjective", *POLAR),
    "pattern": ("objective", "subjective"),
    "collocation": (*POLAR, "neutral"),
}
SYNONYMS = {"good": "positive", "bad": "negative", "wrong": "objective", "fact": "objective"}

_SEPARATORS = " \t,;|=:"
_LINE = re.compile(rf"(\w+)[{_SEPARATORS}]+(.+?)[{_SEPARATORS}]+(\w+)")
_COMMENT = re.compile(r"(^|\s)#(\s.*|$)|^#.*")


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
        for number, line in enumerate(text.splitlines(), 1):
            try:
                overrides._add(line)
            except InputError as error:
                raise InputError(f"{origin}, line {number}: {error}") from None
        return overrides

    def _add(self, line: str) -> None:
        line = _COMMENT.sub("", line.replace('"', "").strip()).strip(_SEPARATORS)
        parts = _LINE.fullmatch(line)
        if not line or (parts and parts[1].lower() == "kind"):
            return
        if not parts or parts[1].lower() not in VALUES:
            raise InputError(
                f"{line!r} is not an entry. Write a kind ({', '.join(VALUES)}), the entry and its "
                "value, as in `word positive objective`; start a title or a comment with #."
            )
        kind, entry, value = (part.lower().replace("\u2019", "'") for part in parts.groups())
        value = SYNONYMS.get(value, value)
        if value not in VALUES[kind]:
            raise InputError(f"a {kind} can be {' or '.join(VALUES[kind])}, not {parts[3]!r}.")
        key = _KEYS[kind](entry)
        earlier = getattr(self, f"{kind}s").setdefault(key, value)
        if earlier != value:
            raise InputError(f"{entry!r} is {value} here and {earlier} above. Keep one of them.")

    @cached_property
    def _phrases(self) -> dict[str, list[tuple[list[str], str, str]]]:
        """The word entries by their first token, longest first, with their regular inflections."""
        from spacy.lang.en import English

        tokenizer = English().tokenizer
        forms = {form: entry for entry in self.words for form in _inflections(entry)}
        phrases: dict[str, list[tuple[list[str], str, str]]] = {}
        for form, entry in sorted((forms | {w: w for w in self.words}).items(), reverse=True):
            tokens = [token.text for token in tokenizer(form)]
            phrases.setdefault(tokens[0], []).append((tokens, entry, self.words[entry]))
        return phrases

    def find_words(self, batch: Batch) -> list[Finding]:
        """Where the word entries occur: a forced clue or a veto for each."""
        if not self.words:
            return []
        lowers = [word.lower().replace("\u2019", "'") for word in batch.words]
        findings = []
        for sentence in batch.sentences:
            taken = sentence.start
            for word in sentence:
                for tokens, entry, value in self._phrases.get(lowers[word], ()):
                    end = word + len(tokens)
                    if taken <= word and end <= sentence.stop and lowers[word:end] == tokens:
                        findings.append(forced(range(word, end), "context", entry, value))
                        taken = end
        return findings


def forced(words: range, kind: str, evidence: str, value: str) -> Finding:
    """The clue, or the veto, that an entry with this value gives."""
    score = float(value not in ("objective", "neutral"))
    return Finding(words, kind, evidence, score, value if value in POLAR else None, overridden=True)


def _inflections(entry: str) -> list[str]:
    if len(entry) < 4:
        return [f"{entry}s"]
    stem = entry.removesuffix("e")
    forms = [f"{entry}s", f"{stem}es", f"{stem}ed", f"{stem}ing"]
    if entry.endswith("y"):
        return [*forms, f"{entry[:-1]}ies", f"{entry[:-1]}ied"]
    return [*forms, f"{entry}{entry[-1]}ed", f"{entry}{entry[-1]}ing"]


def _word_key(entry: str) -> str:
    return " ".join(entry.split())


def _sense_key(entry: str) -> str:
    from .inventory import Inventory

    if entry not in Inventory.bundled().row_of:
        raise InputError(
            f"{entry!r} is not a WordNet 3.0 sense id such as 07519773-n. "
            "`subjsense senses WORD` lists a word's ids."
        )
    return entry


def _pattern_key(entry: str) -> str:
    from .patterns.notation import check_notation

    return check_notation(entry)


def _collocation_key(entry: str) -> tuple[str, str]:
    adjective, *target = re.split(rf"[{_SEPARATORS}+]+", entry)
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
