"""The lemma classes in `words/`: who holds a word's opinion, and where its target stands.

A file is a run of sections. A heading such as `[holds figurative: about at]` gives the class and
then the prepositions that lead to the target, the likeliest first; the lemmas follow, with `_`
inside an expression. A `figurative` word also has plain senses ("back", "slam"), so it needs a
holder that is clearly one. A verb that `labels` gives its object a name. Where a lemma stands
twice, its first entry counts.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

HOLDS, SAYS, TELLS, STIRS, JUDGED = "holds", "says", "tells", "stirs", "judged"
NAMES, DEGREE, COMMENT, CAUSES = "names", "degree", "comment", "causes"
PERSON, TEXT = "person", "text"

_PERSON_ENDINGS = ("ist", "ian", "man", "men", "person", "holder", "maker", "goer", "owner")


@dataclass(frozen=True, slots=True)
class Frame:
    """How a word takes its holder and its target."""

    kind: str
    prepositions: tuple[str, ...] = ()
    figurative: bool = False
    labels: bool = False

    @property
    def is_speech(self) -> bool:
        return self.kind in (SAYS, TELLS)


class Lexicon:
    def __init__(self) -> None:
        self.verbs = _table("verbs")
        self.nouns = _table("nouns")
        self.adjectives = _table("adjectives")
        self._people = {lemma: frame.kind for lemma, frame in _table("people").items()}
        self._people |= {lemma: PERSON for lemma, f in self.nouns.items() if f.kind == NAMES}
        self.support: dict[str, set[str]] = {HOLDS: set(), STIRS: set(), CAUSES: set()}
        for lemma, frame in _entries("support_verbs"):
            self.support[frame.kind].add(lemma)
        self.expression_verbs = {lemma.partition("_")[0] for lemma in self.verbs if "_" in lemma}

        self.labelling = {lemma for lemma, frame in self.verbs.items() if frame.labels}
        self.genders = {lemma: frame.kind for lemma, frame in _entries("genders")}

        self.verb_lemmas: dict[str, str] = {}
        """The inflected forms, for words that the tagger or the lemmatizer got wrong."""
        for lemma, frame in self.verbs.items():
            pasts, gerunds = _inflect(lemma, "ed"), _inflect(lemma, "ing")
            present = f"{lemma}es" if lemma.endswith(("s", "sh", "ch", "x")) else f"{lemma}s"
            if lemma.endswith("y") and lemma[-2] not in "aeiou":
                present = f"{lemma[:-1]}ies"
            self.verb_lemmas |= dict.fromkeys((lemma, present, *pasts, *gerunds), lemma)
            if frame.kind == STIRS:
                felt = Frame(HOLDS, frame.prepositions)
                for form in pasts:
                    self.adjectives.setdefault(form, felt)
                for form in gerunds:
                    self.adjectives.setdefault(form, Frame(JUDGED, ("to", "for")))

    def adverb(self, word: str) -> Frame | None:
        """An adverb's own entry, or that of the adjective that it is made from."""
        stems = (word, word[:-2], f"{word[:-3]}y", word[:-4], f"{word[:-1]}e", word[:-1])
        for stem in stems if word.endswith("ly") else stems[:1]:
            if stem in self.adjectives:
                return self.adjectives[stem]
        return None

    def holder_kind(self, noun: str) -> str | None:
        """Whether a common noun's lemma is a person, a group or a text."""
        return self._people.get(noun) or (PERSON if noun.endswith(_PERSON_ENDINGS) else None)


@cache
def bundled_lexicon() -> Lexicon:
    return Lexicon()


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _entries(name: str) -> Iterator[tuple[str, Frame]]:
    for line in (files(__package__) / "words" / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            kind, _, prepositions = line.strip("[]").partition(":")
            kind, *flags = kind.split()
            frame = Frame(kind, tuple(prepositions.split()), **dict.fromkeys(flags, True))
        elif not line.startswith("#"):
            for lemma in line.split():
                yield lemma, frame
                if lemma.endswith("ize"):
                    yield f"{lemma[:-3]}ise", frame


def _table(name: str) -> dict[str, Frame]:
    return dict(reversed(list(_entries(name))))


def _inflect(verb: str, ending: str) -> tuple[str, ...]:
    """The regular spellings. One that English lacks ("angerred") is never looked up."""
    if verb.endswith("e"):
        return (verb[:-1] + ending,)
    if verb.endswith("y") and ending == "ed":
        return f"{verb[:-1]}ied", f"{verb}ed"
    return verb + ending, verb + verb[-1] + ending
