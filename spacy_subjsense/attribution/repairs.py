"""Mends the parser's usual mistakes, in our copy of the parse."""

from spacy.attrs import DEP

from .lexicon import JUDGED, STIRS
from .parse import NOMINAL, VERBAL, Parse

LONGEST_MENDED = 30
"""A longer stretch with no verb is a list or a table, not a sentence that was misread."""

_PREMODIFIERS = frozenset(("det", "amod", "compound", "poss", "nummod", "nmod"))
_LINKING = frozenset(("prove", "remain", "seem", "become", "look", "sound", "appear"))
_SEPARATORS = frozenset(("-", "--", "–", "—", ":"))


def mend(parse: Parse) -> None:
    """To be called before anything is asked of the parse, since answers are kept."""
    for word in parse.words_with(DEP, "ROOT", "dobj", "ccomp", "agent"):
        if parse.deps[word] == "ROOT":
            _mend_root(parse, word)
        else:
            _mend_object(parse, word)


def _attach(parse: Parse, word: int, head: int, dep: str) -> None:
    old, children = parse.heads[word], parse.children
    children[old] = tuple(child for child in children[old] if child != word)
    if head != word:
        children[head] = tuple(sorted((*children[head], word)))
    parse.heads[word], parse.deps[word] = head, dep


def _make_verb(parse: Parse, word: int) -> None:
    lower = parse.lowers[word]
    parse.pos[word], parse.lemmas[word] = "VERB", parse.lexicon.verb_lemmas[lower]
    parse.tags[word] = {"ng": "VBG", "ed": "VBD"}.get(lower[-2:], "VBP")


def _mend_root(parse: Parse, root: int) -> None:
    children, sentence = parse.children[root], parse.sentence(root)
    if parse.pos[root] in VERBAL:
        if children and parse.pos[sentence.start] == "PROPN":
            _mend_dateline(parse, root, sentence)
        if parse.lemmas[root] == "do" and parse.neighbour(root, 1) == "n't":
            _mend_negated(parse, root)
    elif any(parse.deps[child] == "nsubj" for child in children):
        lower = parse.lowers[root]
        if lower in parse.lexicon.verb_lemmas and lower not in parse.lexicon.adjectives:
            _make_verb(parse, root)
    elif len(sentence) <= LONGEST_MENDED:
        verb = next((word for word in sentence[1:-1] if _is_missed_verb(parse, word)), None)
        if verb is not None:
            _rebuild_around(parse, verb, sentence)


def _mend_negated(parse: Parse, helper: int) -> None:
    """After "didn’t" with a curly apostrophe, the verb is often read as something else."""
    verb = helper + 2
    if parse.neighbour(helper, 2) not in parse.lexicon.verbs or parse.heads[verb] != helper:
        return
    _make_verb(parse, verb)
    _attach(parse, verb, verb, "ROOT")
    for child in parse.children[verb][:LONGEST_MENDED]:
        parse.deps[child] = parse.deps[child].replace("pobj", "dobj")
    for child in parse.children[helper][:LONGEST_MENDED]:
        _attach(parse, child, verb, parse.deps[child])
    _attach(parse, helper, verb, "aux")


def _mend_dateline(parse: Parse, root: int, sentence: range) -> None:
    """In "TOKYO (AP) - Japan protested" the city is not the subject."""
    lowers, first = parse.lowers, parse.children[root][0]
    for word in range(first + 1, min(root - 1, sentence.start + 12)):
        if lowers[word] in _SEPARATORS and parse.deps[first] == "nsubj":
            is_city = parse.batch.word(first).isupper() and lowers[word] != "-"
            if lowers[word - 1] == ")" or lowers[word] == "--" or is_city:
                for noun in range(word + 1, min(root, word + LONGEST_MENDED)):
                    if parse.deps[noun] == "appos" and parse.heads[noun] < word:
                        _attach(parse, first, root, "dep")
                        _attach(parse, noun, root, "nsubj")
                        return


def _is_missed_verb(parse: Parse, word: int) -> bool:
    """A verb read as a noun or an adjective: "the delay angered voters", "unions slam offer"."""
    lexicon, lower, before = parse.lexicon, parse.lowers[word], word - 1
    lemma = lexicon.verb_lemmas.get(lower)
    if lemma is None or parse.pos[before] not in NOMINAL or lower.endswith("ing"):
        return False
    if parse.pos[word + 1] in ("PUNCT", "CCONJ", "VERB", "AUX") or parse.lowers[word + 1] == "of":
        return False
    if parse.pos[word] == "VERB" and parse.deps[word] not in ("amod", "compound", "acl"):
        return False
    if parse.lowers[word + 1] in ("by", "with", "about", "at") and lower.endswith("ed"):
        return False
    if lower == lemma and not parse.lowers[before].endswith("s"):
        return False
    frame = lexicon.verbs[lemma]
    if frame.kind == JUDGED:
        return parse.lowers[word + 1] in frame.prepositions
    if frame.kind == STIRS and parse.pos[word + 1] != "ADP":
        return not frame.figurative
    return parse.pos[before] == "PROPN" or bool(lexicon.holder_kind(parse.lemmas[before]))


def _rebuild_around(parse: Parse, verb: int, sentence: range) -> None:
    """What is left of the verb becomes its subject, and what is right of it its complements."""
    heads, deps = parse.heads, parse.deps
    left = [w for w in range(sentence.start, verb) if heads[w] >= verb or heads[w] == w]
    right = [w for w in range(verb + 1, sentence.stop) if heads[w] <= verb or heads[w] == w]
    nouns = [word for word in left if parse.pos[word] in NOMINAL]
    if not nouns:
        return
    for word in right:
        if deps[word] == "pobj" and heads[word] < nouns[-1] and len(nouns) > 1:
            # The preposition was given the verb's object in place of its own.
            left.remove(nouns[-1])
            _attach(parse, nouns.pop(), heads[word], "pobj")
    _make_verb(parse, verb)
    _attach(parse, verb, verb, "ROOT")
    for word in left:
        if word < nouns[-1] and deps[word] in _PREMODIFIERS:
            _attach(parse, word, nouns[-1], deps[word])
        else:
            _attach(parse, word, verb, "nsubj" if word == nouns[-1] else "dep")
    for word in right:
        is_object = parse.pos[word] in NOMINAL and word == right[0]
        _attach(parse, word, verb, "dobj" if is_object else deps[word].replace("ROOT", "dep"))


def _mend_object(parse: Parse, word: int) -> None:
    verb = parse.heads[word]
    if parse.pos[verb] != "VERB":
        if parse.deps[word] != "ccomp" and parse.lowers[verb] in parse.lexicon.verb_lemmas:
            _make_verb(parse, verb)
    elif parse.lemmas[verb] in _LINKING and parse.deps[word] == "dobj":
        parse.deps[word] = "attr"
    elif parse.lemmas[verb] in parse.lexicon.labelling and 0 < word - verb <= LONGEST_MENDED:
        _mend_label(parse, verb, word)


def _mend_label(parse: Parse, verb: int, label: int) -> None:
    """For "labelled the plan a joke" read as two objects, and "found the plot dull" as one."""
    deps, noun = parse.deps, label - 1
    for child in parse.children[verb][:LONGEST_MENDED]:
        if verb < child < label and deps[child] in ("dobj", "dative") and deps[label] == "dobj":
            deps[child], deps[label] = "dobj", "oprd"
            return
    is_adjective = parse.pos[label] == "ADJ" or parse.lowers[label] in parse.lexicon.adjectives
    if is_adjective and deps[noun] in ("compound", "nmod") and parse.heads[noun] == label:
        for child in parse.children[label][:LONGEST_MENDED]:
            if child < noun:
                _attach(parse, child, noun, deps[child])
        _attach(parse, noun, verb, "dobj")
        deps[label], parse.pos[label] = "oprd", "ADJ"
