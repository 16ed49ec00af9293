import pytest

from spacy_subjsense.findings import Finding
from spacy_subjsense.polarity.shifts import Shift


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("They charge *high* fees.", "fee"),
        ("The fees are *high*.", "fee"),
        ("The room was clean and *quiet*.", "room"),
        ("It is a *large* and airy room.", "room"),
        ("The rent is *higher* than the mortgage.", "rent"),
        ("Great screen, *short* battery life.", "battery life"),
        ("Battery life: *short*.", "battery life"),
        ("We had a *long* wait time.", "wait time"),
        ("It is printed on *high* quality paper.", "quality"),
        ("They keep costs *low*.", "cost"),
        ("I paid the fee, which was *high*.", "fee"),
        ("There is a *high* level of noise.", "noise level"),
        ("The soup is *low* in sodium.", "sodium"),
        ("The pan is *hard* to clean.", "to clean"),
    ],
)
def test_target(en, text, name):
    assert en(text).use().target.names[0] == name


@pytest.mark.parametrize(
    ("text", "shift"),
    [
        ("The fee is not *high*.", Shift.NEGATION),
        ("The fee isn't *high*.", Shift.NEGATION),
        ("The fee isn’t *high*.", Shift.NEGATION),
        ("The queue is never *long*.", Shift.NEGATION),
        ("The room is hardly *large*.", Shift.NEGATION),
        ("No one would call the room *large*.", Shift.NEGATION),
        ("I don't think the fee is *high*.", Shift.NEGATION),
        ("The room is neither clean nor *quiet*.", Shift.NEGATION),
        ("Delivery was anything but *quick*.", Shift.NEGATION),
        ("The room is far from *quiet*.", Shift.NEGATION),
        ("We got in without a *long* wait.", Shift.NEGATION),
        ("The bag is too *small*.", Shift.EXCESS),
        ("The bag is too big and *heavy*.", Shift.EXCESS),
        ("The bag is not too *heavy*.", Shift.NO_EXCESS),
        ("The bag is *big* enough.", Shift.ENOUGH),
        ("The cord isn't *long* enough.", Shift.LACK),
        ("I wish it were *bigger*.", Shift.WISH),
        ("I wish it weren't so *heavy*.", Shift.WISH),
        ("The screen could be *larger*.", Shift.WISH),
        ("I would have liked a *longer* cord.", Shift.WISH),
        ("If only the rent were *lower*.", Shift.WISH),
        ("The room is not only *large* but bright.", Shift.NONE),
        ("The room is not pretty but *large*.", Shift.NONE),
        ("I did not complain, and the room was *large*.", Shift.NONE),
        ("I did not like the *high* fees.", Shift.NONE),
        ("The price couldn't be *lower*.", Shift.NONE),
        ("Crime has never been so *low*.", Shift.NONE),
        ("The fees could be *high*.", Shift.NONE),
        ("I wish you a *long* life.", Shift.NONE),
    ],
)
def test_shifter(en, text, shift):
    assert en(text).use().shift == shift


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("The quality is *high*.", "positive"),
        ("The price is *high*.", "negative"),
        ("They crossed a *high* mountain.", "neutral"),
        ("The price is not *high*.", "positive"),
        ("The phone has a *long* battery life.", "positive"),
        ("The clinic has a *long* wait time.", "negative"),
        ("Great screen, *short* battery life.", "negative"),
        ("The firm reported a *sharp* drop in profits.", "negative"),
        ("The bed is too *soft*.", "negative"),
        ("The soup isn't *bad*.", "positive"),
        ("The soup is not very *good*.", "negative"),
        ("The soup is too *salty*.", "negative"),
        ("The soup could be *better*.", "negative"),
        ("The soup could be *worse*.", "positive"),
        ("The soup couldn't be *better*.", "positive"),
        ("The soup was nothing *special*.", "negative"),
        ("The soup is less than *ideal*.", "negative"),
        ("Isn't it *lovely*?", "positive"),
        ("The hotel was not. *Lovely* views, though.", "positive"),
        ("The table is *wooden*.", "neutral"),
    ],
)
def test_polarity(en, text, polarity):
    assert en(text).polarity() == polarity


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("Everybody *admires* the design.", "positive"),
        ("Nobody *admires* the design.", "negative"),
        ("No one *admires* the design.", "negative"),
        ("None of the critics *admired* the design.", "negative"),
        ("It never *disappoints*.", "positive"),
        ("We have no *complaints*.", "positive"),
        ("We didn't have any *complaints*.", "positive"),
        ("The play failed to *impress*.", "negative"),
        ("I can't *recommend* it enough.", "positive"),
        ("Don't *waste* your money.", "negative"),
        ("Nobody came, but we *enjoyed* it.", "positive"),
        ("People who do not travel *love* it.", "positive"),
    ],
)
def test_clue_word(en, text, polarity):
    marked = en(text)
    finding = Finding(range(marked.word, marked.word + 1), "pattern", "", 1.0)
    assert marked.polarity(findings=[finding]) == finding.polarity == polarity


def test_a_noun_or_a_verb_is_no_use(en):
    assert en("Turn on the *light*.").use() is None
    assert en("They will *lower* the flag.").use() is None
    assert en("It no *longer* works.").use() is None
