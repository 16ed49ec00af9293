import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.errors import SetupError
from spacy_subjsense.findings import Finding
from spacy_subjsense.models import Models
from spacy_subjsense.overrides import Overrides, forced
from spacy_subjsense.polarity.stage import PolarityStage


def run(docs, lang="en"):
    batch, encoder = Batch(docs), Encoder.bundled()
    context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds) if lang == "en" else None
    return PolarityStage(lang, Models(), Overrides())(batch, context, None, [])


def senses(marked, polarity):
    return [polarity if word == marked.word else None for word in range(len(marked.batch))]


def at_mark(marked, size=1):
    return range(marked.word - size + 1, marked.word + 1)


def test_the_clue_shows_the_collocation_and_its_target(en):
    clue = en("It has a *long* battery life.").clue()
    assert (clue.kind, clue.evidence) == ("collocation", "long battery life")
    assert (clue.words, clue.target, clue.polarity) == (range(3, 4), range(4, 6), "positive")
    assert type(clue.score) is float and 0.25 <= clue.score <= 1


def test_a_neutral_use_is_no_clue_and_other_words_have_no_polarity(en):
    assert en("She goes to *high* school.").tag() == ([None] * 3 + ["neutral", None, None], [])


def test_an_adjective_follows_its_sense(en):
    marked = en("The test was not *positive*.")
    assert marked.polarity(priors=senses(marked, None)) == "neutral"
    assert marked.polarity(priors=senses(marked, "positive")) == "negative"


def test_a_clue_without_a_sense_falls_back_on_the_word_list(en):
    marked = en("The minister *botched* it.")
    finding = Finding(at_mark(marked), "context", "botched", 0.9, polarity="positive")
    marked.tag([finding], senses(marked, None))
    assert finding.polarity == "negative"


def test_every_word_of_a_clue_has_a_polarity(en):
    marked = en("It is not *good*.")
    finding = Finding(at_mark(marked, 2), "pattern", "", 0.9)
    assert marked.tag([finding])[0] == [None, None, "neutral", "negative", None]
    assert finding.polarity == "negative"


def test_an_expression_keeps_its_own_negator(en):
    marked = en("It is no *good*.")
    finding = Finding(at_mark(marked, 2), "sense", "", 0.9)
    marked.tag([finding], [None, None, "negative", "negative", None])
    assert finding.polarity == "negative"


def test_a_word_entry_is_shifted_once_however_often_the_stage_runs(en):
    marked = en("The price is not *low*.")
    finding = forced(at_mark(marked), "context", "low", "negative")
    for _ in range(2):
        assert marked.tag([finding], overrides="word low negative")[1] == []
        assert finding.polarity == "positive"


def test_a_word_entry_holds_without_the_sense_stage(en):
    assert en("The soup is *tepid*.").polarity(overrides="word tepid positive") == "positive"


def test_a_vetoed_word_is_neutral(en):
    marked = en("The price is *high*.")
    veto = forced(at_mark(marked), "context", "high", "objective")
    polarities, found = marked.tag([veto], overrides="word high objective")
    assert (polarities[marked.word], veto.polarity, found) == ("neutral", "neutral", [])


@pytest.mark.parametrize(
    ("text", "entry", "polarity"),
    [
        ("The price is *high*.", "high price positive", "positive"),
        ("The prices are *higher*.", "high price positive", "positive"),
        ("The price is *high*.", "higher prices positive", "positive"),
        ("The price is not *high*.", "high price positive", "negative"),
        ("The price is too *high*.", "high price positive", "negative"),
        ("It has a *long* shelf life.", "long shelf life negative", "negative"),
        ("There is a *high* level of noise.", "high level of noise positive", "positive"),
        ("The plot is *unpredictable*.", "unpredictable plot positive", "positive"),
        ("The plot isn't *unpredictable*.", "unpredictable plot positive", "negative"),
    ],
)
def test_a_collocation_entry_wins(en, text, entry, polarity):
    clue = en(text).clue(overrides=f"collocation {entry}")
    assert (clue.polarity, clue.score, clue.overridden) == (polarity, 1.0, True)


@pytest.mark.parametrize("text", ["The price is *high*.", "The price is too *high*."])
def test_a_neutral_entry_is_a_veto(en, text):
    marked, overrides = en(text), "collocation high price neutral"
    assert marked.clue(overrides=overrides).is_veto
    assert marked.polarity(overrides=overrides) == "neutral"


def test_an_entry_leaves_other_targets_alone(en):
    overrides = "collocation unpredictable plot positive"
    assert en("The steering is *unpredictable*.").polarity(overrides=overrides) == "negative"


def test_neighbouring_sentences_count_only_within_a_doc(parser):
    middle = "The quality is high."
    praise, blame = "I love it, it is perfect.", "I hate it, what a waste of money."

    def score(*texts):
        _, found = run([parser(text) for text in texts])
        return next(f.score for f in found if f.evidence == "high quality")

    assert score(f"{praise} {middle} {praise}") > score(f"{blame} {middle} {blame}")
    assert score(blame, middle, blame) == pytest.approx(score(middle), abs=1e-4)


@pytest.mark.parametrize("text", ["", " \n ", "🙂🙂"])
def test_a_text_without_words_passes(parser, chinese, text):
    for nlp in (parser, chinese):
        polarities, found = run([nlp(text)], nlp.lang)
        assert found == [] and len(polarities) == len(Batch([nlp(text)]))


def test_another_language_is_refused():
    with pytest.raises(SetupError, match="'de'"):
        PolarityStage("de", Models(), Overrides())


WORDS = {
    "en": "not no too enough wish could but and or high bigger good price level of in to - nor if",
    "zh": "不 太 够 再 没有 比 很 高 多 少 好 价格 率 的 了 一点 ， 很高 價 格太",
}
DEPS = ["amod", "acomp", "conj", "nsubj", "neg", "det", "compound", "advmod"]
DEPS += ["prep", "pobj", "dobj", "ccomp", "relcl", "oprd"]


@st.composite
def parses(draw, lang):
    """Any words under any tree, with any labels."""
    words = draw(st.lists(st.sampled_from(WORDS[lang].split()), min_size=1, max_size=9))
    order = draw(st.permutations(range(len(words))))
    heads = {word: draw(st.sampled_from(order[: n or 1])) for n, word in enumerate(order)}

    def labels(choices):
        return [draw(st.sampled_from(choices)) for _ in words]

    return Doc(
        Vocab(), words, lemmas=words, heads=[heads[word] for word in range(len(words))],
        deps=labels(DEPS), pos=labels(["ADJ", "NOUN", "VERB", "ADV", "AUX"]),
        tags=labels(["JJ", "JJR", "NN", "VA"]),
    )  # fmt: skip


@pytest.mark.parametrize("lang", ["en", "zh"])
@settings(derandomize=True, deadline=None, max_examples=150)
@given(data=st.data())
def test_a_doc_is_tagged_alike_in_any_company(lang, data):
    doc, other = data.draw(parses(lang)), data.draw(parses(lang))
    alone, found = run([doc], lang)
    together, _ = run([other, doc, other], lang)
    assert together[len(other) : -len(other)] == alone
    for finding in found:
        assert finding.polarity == alone[finding.words.start] != "neutral"
        assert finding.target is None or 0 <= finding.target.start < finding.target.stop <= len(doc)


def test_a_very_deep_parse_needs_no_recursion():
    words = ["not", "high", "or", "price"] * 1000
    heads = [max(word - 1, 0) for word in range(len(words))]
    pos = ["PART", "ADJ", "CCONJ", "NOUN"] * 1000
    doc = Doc(Vocab(), words, heads=heads, deps=["conj"] * len(words), pos=pos, lemmas=words)
    assert None not in run([doc])[0][1::4]
