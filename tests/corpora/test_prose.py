import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.corpora.prose import LONGEST_WORD, Prose
from spacy_subjsense.corpora.record import Record
from spacy_subjsense.corpora.running_text import REACH, split, stretches

PARAGRAPH = (
    "The council met on Tuesday, and Mayor Ana Ruiz said that the well-known bridge in North "
    "Harbour would close. Shop owners complained about the plan, which they call a disaster."
)


def running(text):
    return Record("a.txt", 1, text, running=True).prose().text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("width", range(30, 121, 6))
def test_wrapping_changes_nothing(width, line_end):
    assert running(line_end.join(textwrap.wrap(PARAGRAPH, width))) == PARAGRAPH


@pytest.mark.parametrize(
    "lines",
    [
        ["Bridge to close", PARAGRAPH],
        ["I love it", "The box is red", "Great value"],
        ["Good points:", "- fast", "- quiet"],
    ],
)
def test_headings_items_and_separate_lines_stand_apart(lines):
    assert running("\n".join(lines)) == "\n\n".join(lines)


def test_a_heading_above_a_wrapped_paragraph():
    text = "Bridge to close\n" + textwrap.fill(PARAGRAPH, 70)
    assert running(text) == f"Bridge to close\n\n{PARAGRAPH}"


def test_a_line_break_in_a_cell_is_a_space():
    assert Prose.clean("I love\nParis.\n\nReally").text == "I love Paris.\n\nReally"


def test_invisible_characters_and_colour_codes_are_dropped():
    assert Prose.clean(" \x1b[32mter\xadri\u200bble\x1b[0m\xa0plan\0 ").text == "terrible plan"


def test_separate_accents_are_composed():
    assert Prose.clean("nai\u0308ve plan").text == "naïve plan"


def test_an_endless_word_is_cut_short():
    assert Prose.clean("So bad" + "!" * 50_000 + " ok").text == (
        "So bad" + "!" * (LONGEST_WORD - 3) + " ok"
    )


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("aB-.* \t\r\n\xa0\xad\0\f\u2029é", max_size=40), st.booleans())
def test_every_character_leads_back_to_its_original(text, is_running):
    prose = Record("a", 1, text, offset=7, running=is_running).prose()
    assert "".join(prose.text.split()) == "".join(
        text.replace("\xad", "").replace("\0", "").split()
    )
    assert prose.text == prose.text.strip()
    for place, character in enumerate(prose.text):
        if not character.isspace():
            assert prose.excerpt(*prose.place(place, place + 1, markup=False)) == character


def test_a_book_is_cut_at_the_same_paragraphs_however_it_is_wrapped():
    books = ["\n\n".join([PARAGRAPH] * 500), "\r\n\r\n".join([textwrap.fill(PARAGRAPH, 40)] * 500)]
    plain, wrapped = (list(split(Record("a", 1, book, running=True))) for book in books)
    assert len(plain) > 3
    assert [r.prose().text for r in plain] == [r.prose().text for r in wrapped]
    assert plain[1].line == 1 + books[0][: plain[1].offset].count("\n")


@pytest.mark.parametrize("unit", ["x", "word ", "A whole sentence. ", "\r\n", "line\r\n", "好。"])
def test_stretches_are_bounded_and_lose_nothing(unit):
    text = " " + unit * (200_000 // len(unit))
    parts = list(stretches([text]))
    assert "".join(parts) == text
    assert max(map(len, parts)) <= 2 * REACH + 1
    assert not any(part.endswith("\r") for part in parts)
