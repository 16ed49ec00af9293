import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.errors import InputError
from spacy_subjsense.patterns.inflection import inflect, possible_lemmas
from spacy_subjsense.patterns.notation import check_notation, notation, readings
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.patterns.templates import Pattern


@pytest.mark.parametrize(
    ("text", "template", "lemmas"),
    [
        ("<subj> complained", "<subj> active-verb", "complain"),
        ("<subj> was satisfied", "<subj> passive-verb", "satisfy"),
        ("<subj> is satisfied", "<subj> be adjective", "satisfied"),
        ("<subj> dealt blow", "<subj> active-verb dobj", "deal blow"),
        ("<subj> appear to be", "<subj> verb infinitive", "appear be"),
        ("<subj> has position", "<subj> aux noun", "have position"),
        ("endorsed <dobj>", "active-verb <dobj>", "endorse"),
        ("get to know <dobj>", "verb infinitive <dobj>", "get know"),
        ("opinion on <np>", "noun prep <np>", "opinion on"),
        ("to resort to <np>", "infinitive prep <np>", "resort to"),
        ("was expected from <np>", "passive-verb prep <np>", "expect from"),
        ("<subj> gave up", "<subj> active-verb particle", "give up"),
        ("<subj> hoped", "<subj> active-verb", "hope"),
        ("<subj> hopped", "<subj> active-verb", "hop"),
    ],
)
def test_a_notation_reads_and_writes_back(text, template, lemmas):
    pattern = Pattern(template, tuple(lemmas.split()))
    assert readings(text) == [pattern]
    assert notation(pattern) == text


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  <SUBJ>   Complains ", "<subj> complained"),
        ("nai\u0308ve <np>", "naïve <np>"),
        ("<subj>complain", "<subj> complained"),
        ("agree with<np>", "agreed with <np>"),
        ("<subj> were asked", "<subj> was asked"),
        ("<subj> are absurd", "<subj> is absurd"),
        ("<subj> expressed concerns", "<subj> expressed concern"),
        ("<np> ’s criticism", "<np>'s criticism"),
    ],
)
def test_other_spellings_give_the_canonical_one(typed, canonical):
    assert check_notation(typed) == canonical


def test_an_ambiguous_notation_has_every_reading():
    templates = {pattern.template for pattern in readings("<subj> is fine")}
    assert templates == {"<subj> aux noun", "<subj> be adjective"}


def test_a_word_that_wordnet_lacks_can_be_written():
    assert Pattern("<subj> active-verb", ("doomscroll",)) in readings("<subj> doomscrolled")


@pytest.mark.parametrize(
    "text", ["", "complained", "<subj>", "<who> complained", "<subj> was", "<subj> hates <dobj>"]
)
def test_what_fits_no_template_is_an_error_with_examples(text):
    with pytest.raises(InputError, match=r"fits no template.*<subj> complained"):
        check_notation(text)


@pytest.mark.parametrize(
    "forms",
    ["deny denied", "play played", "slam slammed", "regret regretted", "offer offered",
     "panic panicked", "agree agreed", "fix fixed", "quip quipped", "think thought"],
)  # fmt: skip
def test_past_tenses(forms):
    lemma, past = forms.split()
    assert inflect(lemma, "past") == past


@settings(derandomize=True)
@given(st.text("abceiklnoty", min_size=3, max_size=7), st.sampled_from(["past", "participle"]))
def test_every_inflected_form_leads_back_to_its_lemma(lemma, form):
    assert lemma in possible_lemmas(inflect(lemma, form))


def test_the_evidence_of_bundled_patterns_can_be_pasted_into_an_override():
    for pattern in list(PatternSet.bundled().figures)[::25]:
        assert pattern in readings(check_notation(notation(pattern)))
