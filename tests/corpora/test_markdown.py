import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.corpora.markdown import mask
from spacy_subjsense.corpora.prose import Prose


def prose(text):
    return Prose.clean(text, mask(text))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("# Title #\nA **bold** and _odd_\nplan.", "Title\n\nA bold and odd plan."),
        ("Title\n=====\nText", "Title\n\nText"),
        ("---\ntitle: Awful\n---\nText", "Text"),
        ("Before\n\n```\nawful()\n```\n\n    terrible()\n\nAfter", "Before\n\nAfter"),
        ("Call `awful()` or ``a ` b`` now.", "Call X or X now."),
        ('See [the plan](http://a.b/c_(d) "awful").', "See the plan."),
        ("See [the plan][1].\n\n[1]: http://a.b 'awful'", "See the plan."),
        ("![awful picture](a.png) Text", "Text"),
        ("- one\n- [x] two\n  more\n\n1. three", "one\n\ntwo more\n\nthree"),
        ("> quoted\n> words", "quoted words"),
        ("| a | b |\n|---|---|\n| a | c \\| d |", "a\n\nb\n\na\n\nc | d"),
        ("Fish &amp; chips \\* 2 <b>now</b><!-- awful -->", "Fish & chips * 2 now"),
        ("<div>\n<p>One</p><script>awful()</script><p>Two</p>\n</div>", "One\n\nTwo"),
        ("A claim.[^1] snake_case_name, 2 * 3", "A claim. snake_case_name, 2 * 3"),
    ],
)
def test_only_prose_is_seen(source, seen, line_end):
    assert prose(source.replace("\n", line_end)).text == seen


def test_a_sentence_keeps_its_markup_and_a_word_does_not():
    page = prose("# Hi\n\n**Awful** [plan.](a.html) Next")
    assert page.text == "Hi\n\nAwful plan. Next"
    assert page.excerpt(*page.place(4, 15)) == "**Awful** [plan.](a.html)"
    assert page.excerpt(*page.place(4, 9, markup=False)) == "Awful"


PIECES = [
    *"*_`[]()<>#|-!\\ \n\r\t\0",
    "word",
    "&amp;",
    "```",
    "<p>",
    "<!--",
    "\n\n",
    "|---|",
    "1. ",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_keeps_its_length_and_its_words_their_places(text):
    masked = mask(text)
    assert len(masked) == len(text)
    assert all(seen == given for seen, given in zip(masked, text, strict=True) if seen in "word")
