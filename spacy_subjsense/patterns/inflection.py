"""English verb forms, enough to show a pattern as the paper does and to read it back."""

import re
from functools import lru_cache

_IRREGULAR = """
arise arose arisen, awake awoke awoken, be was been, bear bore borne, beat beat beaten,
become became become, befall befell befallen, begin began begun, behold beheld, bend bent,
beseech besought, beset beset, bet bet, bid bid, bind bound, bite bit bitten, bleed bled,
blow blew blown, break broke broken, breed bred, bring brought, broadcast broadcast, build built,
burst burst, buy bought, cast cast, catch caught, choose chose chosen, cling clung, come came come,
cost cost, creep crept, cut cut, deal dealt, dig dug, do did done, draw drew drawn,
drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
fight fought, find found, flee fled, fling flung, fly flew flown, forbid forbade forbidden,
forecast forecast, foresee foresaw foreseen, foretell foretold, forget forgot forgotten,
forgive forgave forgiven, forgo forwent forgone, forsake forsook forsaken, freeze froze frozen,
get got, give gave given, go went gone, grind ground, grow grew grown, hang hung, have had,
hear heard, hide hid hidden, hit hit, hold held, hurt hurt, keep kept, kneel knelt,
know knew known, lay laid, lead led, leave left, lend lent, let let, light lit, lose lost,
make made, mean meant, meet met, mislead misled, misread misread, mistake mistook mistaken,
misunderstand misunderstood, outdo outdid outdone, outgrow outgrew outgrown,
overcome overcame overcome, overdo overdid overdone, overhear overheard, overpay overpaid,
override overrode overridden, overrun overran overrun, oversee oversaw overseen,
overtake overtook overtaken, overthrow overthrew overthrown, pay paid, prove proved proven,
put put, quit quit, read read, rebuild rebuilt, repay repaid, reset reset, rethink rethought,
rewrite rewrote rewritten, rid rid, ride rode ridden, ring rang rung, rise rose risen, run ran run,
say said, see saw seen, seek sought, sell sold, send sent, set set, shake shook shaken, shed shed,
shine shone, shoot shot, show showed shown, shrink shrank shrunk, shut shut, sing sang sung,
sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, speak spoke spoken, speed sped,
spend spent, spin spun, spit spat, split split, spread spread, spring sprang sprung, stand stood,
steal stole stolen, stick stuck, sting stung, stink stank stunk, strike struck,
strive strove striven, swear swore sworn, sweep swept, swim swam swum, swing swung,
take took taken, teach taught, tear tore torn, tell told, think thought, throw threw thrown,
thrust thrust, tread trod trodden, undercut undercut, undergo underwent undergone,
underlie underlay underlain, understand understood, undertake undertook undertaken,
undo undid undone, uphold upheld, upset upset, wake woke woken, wear wore worn, weave wove woven,
weep wept, win won, wind wound, withdraw withdrew withdrawn, withhold withheld,
withstand withstood, wring wrung, write wrote written
"""
_FORMS = {
    forms[0]: {"past": forms[1], "participle": forms[-1]}
    for forms in map(str.split, _IRREGULAR.split(","))
}
_PRESENT = {"be": "is", "have": "has"}
_LEMMA_OF = {form: lemma for lemma, forms in _FORMS.items() for form in forms.values()} | {
    **dict.fromkeys(("am", "is", "are", "were"), "be"),
    "has": "have",
}

_STRESSED_ENDING = (
    "(ad|com|e|o|per|re|sub|trans)mit|(con|de|in|pre|re|trans)fer|(con|in|oc|re)cur|"
    "(com|dis|ex|im|pro|re)pel|(con|pa)trol|abet|abhor|acquit|allot|debug|deter|embed|equip|excel|"
    "extol|format|handicap|kidnap|outstrip|outwit|overlap|overstep|program|rebel|rebut|regret|"
    "sidestep|underpin|unplug|unwrap"
)
_DOUBLES = re.compile(rf"([^aeiou]*|s?qu)[aeiou][^aeiouwxy]|{_STRESSED_ENDING}")


@lru_cache(maxsize=20_000)
def inflect(lemma: str, form: str) -> str:
    """A verb's "past", "participle" or (for the auxiliaries) "present"; "" leaves any word be."""
    if form in ("", "present"):
        return _PRESENT[lemma] if form else lemma
    if lemma in _FORMS:
        return _FORMS[lemma][form]
    if re.search("[^aeiou]y$", lemma):
        return f"{lemma[:-1]}ied"
    if lemma.endswith("ic"):
        return f"{lemma}ked"
    if _DOUBLES.fullmatch(lemma):
        return f"{lemma}{lemma[-1]}ed"
    return f"{lemma.removesuffix('e')}ed"


def possible_lemmas(word: str) -> list[str]:
    """Whatever this could be a verb form or a plural of. Most are no words."""
    lemmas = [word, _LEMMA_OF.get(word, word)]
    for ending in ("ed", "ing", "es"):
        if (stem := word.removesuffix(ending)) != word and len(stem) > 1:
            lemmas += [f"{stem}e", stem]
            if stem[-1] == stem[-2] or stem.endswith("ick"):
                lemmas.append(stem[:-1])
            if stem[-1] == "i":
                lemmas.append(f"{stem[:-1]}y")
    return list(dict.fromkeys([*lemmas, word.removesuffix("s") or word]))
