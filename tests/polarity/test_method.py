"""The paper's steps, on data small enough to check by eye."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.models import Models
from spacy_subjsense.polarity import training
from spacy_subjsense.polarity.baseline import Baseline
from spacy_subjsense.polarity.bootstrapping import Sighting, bootstrap
from spacy_subjsense.polarity.classifier import decide
from spacy_subjsense.polarity.extraction import bi_spread, bi_strength, extract_collocations
from spacy_subjsense.polarity.learn import read_texts
from spacy_subjsense.polarity.model import EnglishPolarity
from spacy_subjsense.polarity.widening import widen_collocations
from spacy_subjsense.rebuild.polarity import Corpus, make_examples
from spacy_subjsense.rebuild.polarity_corpora import Excerpt

COUNTS = st.lists(st.integers(0, 50), min_size=9, max_size=9)


@settings(derandomize=True)
@given(st.integers(1, 50), COUNTS, COUNTS)
def test_the_measures_keep_to_the_papers_ranges(frequency, one, other):
    assert -1 <= bi_strength(frequency, [frequency, *one], [frequency, *other]) <= 1
    assert 0 <= bi_spread([frequency, *one]) <= 1


def test_spread_is_highest_in_one_position():
    assert bi_spread([10] + [0] * 9) > bi_spread([5, 5] + [0] * 8) > bi_spread([1] * 10) == 0


def test_extraction_keeps_what_is_frequent_and_fixed():
    sentences = [[f"x{n}", "a", "high", "price", f"y{n}"] for n in range(12)]
    for n in range(10):
        wandering = [f"z{n}{m}" for m in range(10)]
        wandering[n] = "the"
        sentences.append([*wandering[:5], "high", *wandering[5:]])
    found = extract_collocations(sentences, {"high"})
    assert set(found.bigrams) == {("high", "a"), ("high", "price")}
    assert found.ngrams == {("a", "high", "price")}


def test_widening_drops_words_on_which_the_seeds_disagree():
    like = {"price": [("fee", 0.9), ("value", 0.8)], "quality": [("value", 0.8), ("price", 0.9)]}
    widened = widen_collocations({"high price": -1, "high quality": 1}, like.__getitem__)
    assert list(widened) == ["high fee"] and widened["high fee"] < 0


@pytest.mark.parametrize(
    ("parts", "orientation"),
    [("battery life", 1), ("wait time", -1), ("cost level", -1), ("cost drop", 1), ("rock", None)],
)
def test_orientation_of_compounds(parts, orientation):
    model = EnglishPolarity(
        orientations={"life": 1, "wait time": -1, "time": 0, "cost": -1},
        carriers={"level": 1, "drop": -1},
    )
    parts = parts.split()
    names = [" ".join(parts[n:]) for n in range(len(parts))]
    assert model.orientation(parts, names) == orientation


def test_a_learned_collocation_teaches_the_next():
    seen = [Sighting(["high a"], 1, 0, None, [(["high seed"], 1)])] * 9
    seen += [Sighting(["high b"], 1, 0, None, [(["high a"], -1)])] * 9
    seen += [Sighting(["high mixed"], 1, sign, None) for sign in (1, -1) * 9]
    learned = bootstrap(seen, {"high seed": 1})
    assert learned["high a"] > 0 > learned["high b"]
    assert "high mixed" not in learned


def test_the_mood_of_a_happy_corpus_is_not_learned():
    seen = [Sighting([f"high t{n % 100}"], 1, 0, 1.0) for n in range(1000)]
    assert bootstrap(seen, {}) == {}


def test_the_baseline_asks_the_seeds_and_then_the_one_class_svm(parser):
    model = EnglishPolarity(seeds={"high price": -1, "high quality": 1})
    raw = [f"Sadly the {noun} is too high for us." for noun in ("shelf", "step", "bar", "seat")]
    raw += [f"A high price, {word}." for word in ("alas", "ugh", "boo", "oh")]
    baseline = Baseline(read_texts(parser.pipe(raw), "en", model, Models()), ())
    cases = [
        "Sadly the quality is high for us.",
        "Sadly the zorb is high for us.",
        "Such high joy!",
    ]
    (text,) = read_texts(parser.pipe(cases), "en", model, Models())
    assert [baseline(text, use) for use in text.uses()] == [1, -1, 1]


def test_training_carries_a_target_over_to_the_opposite_adjective(parser):
    labels = {"gain": "positive", "cost": "negative", "tower": "neutral"}
    flipped = {"positive": "negative", "negative": "positive", "neutral": "neutral"}
    excerpts = [
        Excerpt(f"Our {noun} was {adjective} on day {n}.", 0, 9 + len(noun) + len(adjective), label)
        for n in range(10)
        for noun, usual in labels.items()
        for adjective, label in (("high", usual), ("small", flipped[usual]))
    ]
    excerpts = [replace(excerpt, source="written") for excerpt in excerpts]
    corpus = Corpus("en", excerpts, list(parser.pipe(excerpt.text for excerpt in excerpts)))
    examples = make_examples(corpus, EnglishPolarity())
    examples = replace(examples, calibrates=examples.shows_sidedness, encoder=0 * examples.encoder)
    model = training.train(EnglishPolarity(), examples, training.choose_features(examples, ()))
    model = EnglishPolarity.from_bytes(model.to_bytes(), "test")

    docs = parser.pipe(f"Our {noun} was low." for noun in labels)
    (text,) = read_texts(docs, "en", model, Models())
    assert [decision.sign for decision in decide(text, text.uses())] == [-1, 1, 0]
