"""AutoSlog-TS's thirteen templates (Riloff 1996) and those that opinions need beyond them.

Each is defined here once, for learning, matching, notation and export. The matcher cannot ask for
a word to be absent, so a template lists its variants: each way that a parse shows it.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .trees import Tree, child, combine, head, word

NOUN = "NN NNS"
ADJECTIVE = "JJ JJR JJS"
ADVERB = "RB RBR RBS"
ACTIVE = "VB VBD VBG VBP VBZ"
"""A past participle is active or passive according to the words around it."""
VERB = f"{ACTIVE} VBN"
RELATIVE = "WDT WP"
SUBJECT = "nsubj csubj"
PASSIVE_SUBJECT = "nsubjpass csubjpass"
AUXILIARIES = ("be", "have")

FIELD = re.compile(r"\{(\w+)(?::(\w+))?\}")
_WORD = re.compile(r"[^\W\d_]+(['-][^\W\d_]+)*")


class Pattern(NamedTuple):
    """A template's name, and a lower-case lemma for each of its fields, from left to right."""

    template: str
    lemmas: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Template:
    name: str
    notation: str
    """A field such as `{verb:past}` names a node whose lemma counts, and how to inflect it."""
    variants: tuple[Tree, ...]

    @cached_property
    def fields(self) -> tuple[str, ...]:
        return tuple(name for name, _ in FIELD.findall(self.notation))

    @cached_property
    def anchor(self) -> int:
        """Which of the lemmas is the anchor's: the word that is reported as the clue."""
        return self.fields.index(self.variants[0][0].name)

    def admits(self, lemmas: tuple[str, ...]) -> bool:
        """Whether these are plain words, with auxiliaries ("have to" apart) only as `aux`."""
        return len(lemmas) == len(self.fields) and all(map(self._admits, self.fields, lemmas))

    def _admits(self, field: str, lemma: str) -> bool:
        if field == "aux":
            return lemma in AUXILIARIES
        if field == "verb" and lemma in AUXILIARIES:
            return lemma == "have" and "infinitive" in self.fields
        return _WORD.fullmatch(lemma) is not None


def _subject(verb: str) -> list[Tree]:
    """An active verb's own subject, one that it shares, or the noun that its clause describes."""
    conjunct = word(verb, "conj", ACTIVE)
    return [
        (child(verb, "slot", SUBJECT),),
        (conjunct, head(verb, "first"), child("first", "slot", f"{SUBJECT} {PASSIVE_SUBJECT}")),
        (
            conjunct,
            head(verb, "second", "conj"),
            head("second", "first"),
            child("first", "slot", SUBJECT),
        ),
        (word(verb, "relcl"), child(verb, "pronoun", SUBJECT, RELATIVE), head(verb, "slot")),
        (word(verb, "acl", "VBG"), head(verb, "slot")),
    ]


def _object(verb: str) -> list[Tree]:
    """A verb's own object, or the noun in "the plan that critics attacked"."""
    return [
        (child(verb, "slot", "dobj"),),
        (
            word(verb, "relcl"),
            child(verb, "pronoun", "dobj", RELATIVE),
            head(verb, "slot"),
        ),
    ]


def _governor(name: str, verb: str, deps: str) -> list[Tree]:
    """The verb above a word, which may be the second of two: "expressed shock and anger"."""
    return [
        (word(name, deps), head(name, verb, tags=VERB)),
        (word(name, "conj"), head(name, "partner", deps), head("partner", verb, tags=VERB)),
    ]


def _phrase(of: str, deps: str = "prep") -> list[Tree]:
    return [(child(of, "prep", deps, "IN TO RP"), child("prep", "slot", "pobj pcomp"))]


_VERB = word("verb", tags=VERB)
_NOUN = word("noun", tags=NOUN)
_ADJECTIVE = word("adjective", tags=ADJECTIVE)
_PARTICLE = child("verb", "particle", "prt", "RP")
_ACTIVE: list[Tree] = [
    (word("verb", tags=ACTIVE),),
    (word("verb", tags="VBN"), child("verb", "subject", SUBJECT)),
]
_PARTICIPLE = word("verb", tags="VBN")
_SHARED_PASSIVE = (word("verb", "conj"), head("verb", "first", tags="VBN"))
_PASSIVE: list[Tree] = [
    (child("verb", "be", "auxpass"),),
    (word("verb", "acl acomp"),),
    (*_SHARED_PASSIVE, child("first", "be", "auxpass")),
]
_PASSIVE_SUBJECT: list[Tree] = [
    (child("verb", "slot", PASSIVE_SUBJECT),),
    (*_SHARED_PASSIVE, child("first", "slot", PASSIVE_SUBJECT)),
    (
        word("verb", "conj"),
        child("verb", "be", "auxpass"),
        head("verb", "first", tags=ACTIVE),
        child("first", "slot", SUBJECT),
    ),
    (
        word("verb", "relcl"),
        child("verb", "pronoun", PASSIVE_SUBJECT, RELATIVE),
        head("verb", "slot"),
    ),
    (word("verb", "acl"), head("verb", "slot")),
    (word("verb", "acomp"), head("verb", "be"), child("be", "slot", SUBJECT)),
]
_INFINITIVE: list[Tree] = [(word("verb", tags="VB"), child("verb", "to", "aux", "TO"))]
_VERB_INFINITIVE: list[Tree] = [
    (_VERB, child("verb", "infinitive", "xcomp", "VB"), child("infinitive", "to", "aux", "TO"))
]
_NOUN_AS_OBJECT: list[Tree] = [
    *combine(_governor("noun", "verb", "dobj"), _subject("verb")),
    (
        child("noun", "verb", "relcl", VERB),
        child("verb", "pronoun", "dobj", RELATIVE),
        child("verb", "slot", SUBJECT),
    ),
]
_ATTRIBUTE: list[Tree] = [
    (word("adjective", "amod"), head("adjective", "slot")),
    (word("adjective", "conj"), head("adjective", "partner", "amod"), head("partner", "slot")),
]


def _complement(dep: str) -> list[Tree]:
    """An adjective's own clause, or the one in "it is clear that ..."."""
    return [
        (child("adjective", "slot", dep),),
        (word("adjective", "acomp"), head("adjective", "be"), child("be", "slot", dep)),
    ]


# fmt: off
AUTOSLOG = (
    Template("<subj> passive-verb", "<subj> was {verb:participle}",
             combine(_PARTICIPLE, _PASSIVE_SUBJECT)),
    Template("<subj> active-verb", "<subj> {verb:past}", combine(_VERB, _subject("verb"))),
    Template("<subj> active-verb dobj", "<subj> {verb:past} {noun}",
             combine(_NOUN, _NOUN_AS_OBJECT)),
    Template("<subj> verb infinitive", "<subj> {verb} to {infinitive}",
             combine(_VERB_INFINITIVE, _subject("verb"))),
    Template("<subj> aux noun", "<subj> {aux:present} {noun}",
             combine(_NOUN, _governor("noun", "aux", "attr dobj"), _subject("aux"))),
    Template("active-verb <dobj>", "{verb:past} <dobj>", combine(_ACTIVE, _object("verb"))),
    Template("infinitive <dobj>", "to {verb} <dobj>",
             combine(_INFINITIVE, child("verb", "slot", "dobj"))),
    Template("verb infinitive <dobj>", "{verb} to {infinitive} <dobj>",
             combine(_VERB_INFINITIVE, child("infinitive", "slot", "dobj"))),
    Template("noun aux <dobj>", "{noun} {aux:present} <dobj>",
             combine(_NOUN, _governor("noun", "aux", "nsubj"),
                     child("aux", "slot", "attr dobj ccomp"))),
    Template("noun prep <np>", "{noun} {prep} <np>", combine(_NOUN, _phrase("noun"))),
    Template("active-verb prep <np>", "{verb:past} {prep} <np>", combine(_ACTIVE, _phrase("verb"))),
    Template("passive-verb prep <np>", "was {verb:participle} {prep} <np>",
             combine(_PARTICIPLE, _PASSIVE, _phrase("verb", "prep agent"))),
    Template("infinitive prep <np>", "to {verb} {prep} <np>",
             combine(_INFINITIVE, _phrase("verb"))),
)
ADDED = (
    Template("<subj> be adjective", "<subj> is {adjective}",
             combine(_ADJECTIVE, _governor("adjective", "be", "acomp"), _subject("be"))),
    Template("adjective prep <np>", "{adjective} {prep} <np>",
             combine(_ADJECTIVE, _phrase("adjective"))),
    Template("adjective <np>", "{adjective} <np>", combine(_ADJECTIVE, _ATTRIBUTE)),
    Template("<possessor> noun", "<np>'s {noun}", combine(_NOUN, child("noun", "slot", "poss"))),
    Template("<subj> active-verb particle", "<subj> {verb:past} {particle}",
             combine(_VERB, _PARTICLE, _subject("verb"))),
    Template("active-verb particle <dobj>", "{verb:past} {particle} <dobj>",
             combine(_ACTIVE, _PARTICLE, _object("verb"))),
    Template("active-verb <clause>", "{verb:past} that <clause>",
             combine(_ACTIVE, child("verb", "slot", "ccomp"))),
    Template("noun <clause>", "{noun} that <clause>",
             combine(_NOUN, child("noun", "slot", "acl ccomp"), child("slot", "that", "mark"))),
    Template("adjective <clause>", "{adjective} that <clause>",
             combine(_ADJECTIVE, _complement("ccomp"))),
    Template("active-verb <infinitive>", "{verb:past} to <verb>",
             combine(_ACTIVE, child("verb", "slot", "xcomp"), child("slot", "to", "aux", "TO"))),
    Template("noun <infinitive>", "{noun} to <verb>",
             combine(_NOUN, child("noun", "slot", "acl"), child("slot", "to", "aux", "TO"))),
    Template("adjective <infinitive>", "{adjective} to <verb>",
             combine(_ADJECTIVE, _complement("xcomp"), child("slot", "to", "aux", "TO"))),
    Template("modal <verb>", "{modal} <verb>",
             combine(word("modal", "aux", "MD"), head("modal", "slot"))),
    Template("adverb <head>", "{adverb} <head>",
             combine(word("adverb", "advmod", ADVERB), head("adverb", "slot"))),
)
# fmt: on
TEMPLATES = {template.name: template for template in (*AUTOSLOG, *ADDED)}


def anchor_lemma(pattern: Pattern) -> str:
    return pattern.lemmas[TEMPLATES[pattern.template].anchor]
