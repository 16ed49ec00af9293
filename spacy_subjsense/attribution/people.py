"""Which nouns and pronouns can hold an opinion, and which of them are the same holder."""

from .lexicon import PERSON
from .parse import SUBJECTS, Parse

_PERSONS = {
    form: forms[0]
    for forms in (
        ("i", "me", "my", "mine", "myself"),
        ("we", "us", "our", "ours", "ourselves"),
        ("you", "your"),
        ("he", "him", "his", "himself"),
        ("she", "her", "herself"),
        ("they", "them", "their", "themselves"),
        ("it", "its"),
    )
    for form in forms
}


def holder_kind(parse: Parse, noun: int) -> str | None:
    """A person, a group or a text, where a pronoun or a common noun shows which."""
    if parse.pos[noun] == "PRON" and _PERSONS.get(parse.lowers[noun], "it") != "it":
        return PERSON
    kind = parse.lexicon.holder_kind
    return kind(parse.lemmas[noun]) or kind(parse.lowers[noun].removesuffix("s"))


def can_hold(parse: Parse, noun: int) -> bool:
    if parse.pos[noun] == "PROPN":
        return not parse.is_time(noun)
    if parse.pos[noun] == "ADJ" and parse.deps[noun] in SUBJECTS:
        return True
    return holder_kind(parse, noun) is not None or _is_speaking_it(parse, noun)


def may_hold(parse: Parse, noun: int) -> bool:
    """Enough where the word of feeling has no plain sense: no list has every kind of person."""
    is_agent = parse.tags[noun] == "NNS" or parse.lowers[noun].endswith(("er", "or", "ant", "ee"))
    return can_hold(parse, noun) or (is_agent and parse.lemmas[noun] not in parse.lexicon.nouns)


def _is_speaking_it(parse: Parse, word: int) -> bool:
    """As in "the bank said it was pleased"."""
    clause = parse.heads[word]
    if parse.lowers[word] != "it" or parse.deps[clause] != "ccomp":
        return False
    speaker = parse.slots(parse.heads[clause]).get("subject", word)
    kind = holder_kind(parse, speaker)
    return speaker < word and kind != PERSON and (bool(kind) or parse.pos[speaker] == "PROPN")


def corefers(parse: Parse, noun: int, pronoun: int) -> bool:
    """Whether a pronoun agrees with an earlier noun or pronoun."""
    person = _PERSONS.get(parse.lowers[pronoun])
    if person is None or parse.pos[pronoun] != "PRON":
        return False
    if parse.pos[noun] == "PRON":
        return person == _PERSONS.get(parse.lowers[noun])
    if pronoun < noun:
        return False
    is_plural = parse.tags[noun] in ("NNS", "NNPS") or "conj" in parse.slots(noun)
    kind = holder_kind(parse, noun)
    if person == "they":
        return is_plural or kind not in (PERSON, None)
    if person == "it":
        return not is_plural and kind != PERSON
    if person not in ("he", "she") or is_plural or kind not in (PERSON, None):
        return False
    titles = [child for child in parse.children[noun][:4] if parse.deps[child] == "compound"]
    genders = (parse.lexicon.genders.get(parse.lowers[word], person) for word in (noun, *titles))
    return all(gender == person for gender in genders)


def is_first_person(parse: Parse, word: int) -> bool:
    return parse.pos[word] == "PRON" and _PERSONS.get(parse.lowers[word]) in ("i", "we")
