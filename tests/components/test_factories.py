"""Finding the factories, their settings, their needs and their company."""

import subprocess
import sys
from configparser import ConfigParser
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
import spacy
from spacy.training import Example
from spacy.util import ignore_error

import spacy_subjsense
from spacy_subjsense import SetupError

STAGES = [f"subjsense_{name}" for name in ("wsd", "senses", "patterns", "polarity", "sentences")]
FACTORIES = ["subjsense", *STAGES, "subjsense_filter"]
TEXT = "The Bank of England met in New York on Monday. The whole deal is absurd."


def voices(doc):
    return [sentence._.voice for sentence in doc.sents]


def test_every_factory_is_an_entry_point():
    setup = ConfigParser()
    setup.read(Path(__file__).parents[2] / "setup.cfg")
    lines = setup["options.entry_points"]["spacy_factories"].strip().splitlines()
    points = [EntryPoint(*line.split(" = "), "spacy_factories") for line in lines]
    assert [point.name for point in points] == FACTORIES
    assert all(point.load() is spacy.registry.factories.get(point.name) for point in points)


def test_imports_stay_light():
    code = f"""
import sys, spacy_subjsense
assert not {{"spacy", "numpy"}} & set(sys.modules)
import spacy
spacy.blank("de")
ours = {{name.partition(".")[2] for name in sys.modules if name.startswith("spacy_subjsense.")}}
assert ours == {{"errors", "components", "components.factories"}}, ours
nlp = spacy.load("en_core_web_sm")
before = set(sys.modules)
nlp.add_pipe("subjsense")
nlp({TEXT!r})
heavy = {{"nltk", "scipy", "sklearn", "networkx", "torch", "onnxruntime", "pandas", "dask"}}
assert not heavy & (set(sys.modules) - before)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_public_name_resolves():
    assert all(callable(getattr(spacy_subjsense, name)) for name in spacy_subjsense.__all__)
    assert (
        set(spacy_subjsense._MODULES) <= set(spacy_subjsense.__all__) <= set(dir(spacy_subjsense))
    )
    assert not hasattr(spacy_subjsense, "get_sence")


def test_the_medium_pipeline():
    nlp = spacy.load("en_core_web_md")
    nlp.add_pipe("subjsense")
    assert voices(nlp(TEXT)) == ["objective", "writer"]


def test_after_merge_entities(parser, tagger):
    doc = tagger("merge_entities", "subjsense")(parser(TEXT))
    assert "New York" in [token.text for token in doc]
    assert voices(doc) == ["objective", "writer"]


@pytest.mark.parametrize("position", [0, 2])
def test_beside_spacytextblob_and_asent(parser, tagger, texts, tagged, assert_same, position):
    import asent  # noqa: F401
    import spacytextblob.spacytextblob  # noqa: F401

    factories = ["spacytextblob", "asent_en_v1"]
    factories.insert(position, "subjsense")
    pipeline = tagger(*factories)
    assert_same(pipeline.pipe(parser.pipe(texts)), tagged)
    doc = pipeline(parser("The food was terrible."))
    assert doc._.blob.polarity < 0
    assert doc._.polarity.compound < 0


@pytest.mark.parametrize("factories", [["subjsense"], STAGES, ["subjsense_filter"]], ids=len)
def test_analyze_pipes_finds_no_problem_in_a_trained_pipeline(factories):
    nlp = spacy.load("en_core_web_sm")
    for factory in factories:
        nlp.add_pipe(factory)
    analysis = nlp.analyze_pipes()
    assert not any(analysis["problems"].values())
    assert analysis["attrs"]["span._.voice"]["assigns"] == factories[-1:]


def test_analyze_pipes_finds_what_is_missing(tagger):
    problems = tagger("subjsense_senses", "subjsense").analyze_pipes()["problems"]
    assert problems["subjsense_senses"] == ["token._.sense"]
    assert "token.dep" in problems["subjsense"]


def test_evaluate(nlp, parser):
    agreeing = nlp.evaluate([Example(nlp.make_doc(TEXT), nlp(TEXT))])
    names = ["subjective_f", "voice_acc", "sense_acc", "sense_label_acc", "spans_subjsense_f"]
    assert [agreeing[name] for name in names] == [1] * 5

    gold = parser(TEXT)
    for sentence in gold.sents:
        sentence._.voice = "writer"
    scores = nlp.evaluate([Example(nlp.make_doc(TEXT), gold)])
    assert [scores[name] for name in ("subjective_p", "subjective_r", "voice_acc")] == [1, 0.5, 0.5]
    assert scores["sense_acc"] is None

    assert nlp.evaluate([Example.from_dict(nlp.make_doc(TEXT), {})])["subjective_f"] is None


@pytest.mark.parametrize(
    ("disabled", "message"),
    [
        ("parser", "needs a dependency parse.*en_core_web_sm.*subjsense_filter"),
        ("tagger", "no tagger"),
        ("attribute_ruler", "no attribute_ruler"),
        ("lemmatizer", "no lemmatizer"),
    ],
)
@pytest.mark.filterwarnings(r"ignore:\[W108\]")
def test_a_missing_component_is_named(nlp, disabled, message):
    with pytest.raises(SetupError, match=message):
        nlp(TEXT, disable=[disabled])


def test_one_unparsed_doc_in_a_batch_is_noticed(parser, tagger):
    with pytest.raises(SetupError, match="dependency parse"):
        list(tagger().pipe([parser(TEXT), parser.make_doc(TEXT)]))


def test_the_pipelines_error_handler_drops_only_the_bad_doc(parser, tagger):
    pipeline = tagger()
    pipeline.set_error_handler(ignore_error)
    docs = pipeline.pipe([parser(TEXT), parser.make_doc(TEXT), parser(TEXT)])
    assert [voices(doc) for doc in docs] == [["objective", "writer"]] * 2


def test_the_filter_needs_sentence_bounds(tagger):
    with pytest.raises(SetupError, match="sentencizer"):
        tagger("subjsense_filter")(TEXT)


@pytest.mark.parametrize(
    ("factories", "missing"),
    [
        (STAGES[1:2], "subjsense_wsd"),
        ([*STAGES[:2], STAGES[4]], "subjsense_patterns, subjsense_polarity"),
    ],
)
def test_a_missing_stage_is_named(parser, tagger, factories, missing):
    with pytest.raises(SetupError, match=f"needs the results of {missing}. Add"):
        tagger(*factories)(parser(TEXT))


@pytest.mark.parametrize("factory", FACTORIES)
def test_another_language_is_refused(factory):
    with pytest.raises(SetupError, match=r"no model for the language 'de'.*en_core_web_sm"):
        spacy.blank("de").add_pipe(factory)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"threshold": 50}, "threshold is a probability"),
        ({"writer_threshold": -0.1}, "writer_threshold is a probability"),
        ({"threshold": "high"}, "threshold"),
        ({"treshold": 0.4}, "treshold"),
        ({"sentence_model": "best"}, '"light" or "accurate"'),
        ({"domains": ["astrogation"]}, "astrogation"),
        ({"domains": "medicine"}, "domains"),
        ({"models": "nowhere"}, "'nowhere' is not a folder"),
        ({"overrides": "nowhere.txt"}, "'nowhere.txt' does not exist"),
    ],
)
def test_a_bad_setting_is_refused_at_once(tagger, config, message):
    with pytest.raises(ValueError, match=message):
        tagger(**config)
