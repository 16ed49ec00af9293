import gzip
import json

import numpy as np
import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.wsd import fitting, sources, training
from spacy_subjsense.wsd.choices import Choices
from spacy_subjsense.wsd.features import INPUT_SIZE, ContextReader
from spacy_subjsense.wsd.model import WsdModel, log_prior
from spacy_subjsense.wsd.naive_bayes import Instance, NaiveBayesWsd, keywords
from spacy_subjsense.wsd.network import SENSE_SIZE, context_vectors, hidden_layer, new_network
from spacy_subjsense.wsd.phrases import PhraseFinder
from spacy_subjsense.wsd.semcor import SemcorText, read_semcor
from spacy_subjsense.wsd.tagged import Occurrence, TaggedText, TaggedTexts


@pytest.fixture
def toy():
    """Forty uses of a word with three senses, and a trainer that knows nothing of them."""
    random = np.random.default_rng(0)
    gold = random.integers(3, size=40)
    inputs = random.normal(0, 0.1, (3, INPUT_SIZE))[gold] + random.normal(0, 0.05, (40, INPUT_SIZE))
    rows = np.tile(np.arange(3), 40)
    lessons = training.Lessons(
        inputs, np.ones(40), np.full(40, 3), rows, np.zeros(120, "f"), rows == gold.repeat(3)
    )
    weights = new_network(random) | {"projection": random.normal(0, 0.1, (5, SENSE_SIZE))}
    trainer = training.Trainer(weights, random.normal(0, 1, (3, 5)), random)
    return lessons, Choices(np.arange(0, 121, 3), np.arange(40)), trainer


def loss(lessons, choices, trainer):
    weights = trainer.weights
    contexts = context_vectors(weights, lessons.inputs, hidden_layer(weights, lessons.inputs))
    scores = (choices.spread(contexts) * trainer.sense_vectors()[lessons.rows]).sum(1)
    return -np.log(choices.softmax(scores)[lessons.right]).sum()


def test_the_gradients_are_the_slopes_of_the_loss(toy, monkeypatch):
    for name in ("INPUT_DROPOUT", "HIDDEN_DROPOUT", "RESIDUAL_DROPOUT"):
        monkeypatch.setattr(training, name, 0)
    lessons, choices, trainer = toy
    trainer.residuals += np.random.default_rng(1).normal(0, 0.1, trainer.residuals.shape)
    gradients, _, by_residual = trainer.gradients(lessons, np.arange(40), choices)
    pairs = [(trainer.weights[name], gradient) for name, gradient in gradients.items()]
    for values, gradient in [*pairs, (trainer.residuals, by_residual)]:
        steepest, before = np.abs(gradient).argmax(), loss(*toy)
        values.flat[steepest] += 1e-4
        assert (loss(*toy) - before) / 1e-4 == pytest.approx(gradient.flat[steepest], rel=0.02)


def test_training_learns_the_senses(toy):
    lessons, _, trainer = toy
    before = loss(*toy)
    trainer.train(lessons, 20)
    assert loss(*toy) < before / 20


def test_the_weights_follow_the_evidence_that_predicts():
    random = np.random.default_rng(0)
    choices = Choices(np.arange(0, 9001, 3), np.arange(3000))
    evidence = {"useful": random.normal(size=9000), "noise": random.normal(size=9000)}
    right = np.zeros(9000, bool)
    right[choices.best(2 * evidence["useful"] + random.gumbel(size=9000))] = True
    weights = fitting.fit_weights([fitting.Trial(choices, evidence, right)], list(evidence))
    assert weights == pytest.approx({"useful": 2, "noise": 0}, abs=0.15)


def test_punctuation_and_other_texts_are_not_part_of_the_context():
    def inputs(*texts):
        encoder = Encoder.bundled()
        joined = TaggedTexts(texts, encoder.vocabulary)
        bounds = joined.sentence_bounds, joined.text_bounds
        return next(ContextReader(encoder).read(joined.rows, *bounds, joined.targets))

    plain = TaggedText(["river", "bank", "mud"], [0], [Occurrence(1, 1, 0, (0,))])
    pointed = TaggedText(["river", ",", "bank", "!", "mud"], [0], [Occurrence(2, 2, 0, (0,))])
    other = TaggedText(["money", "loans"], [0], [])
    assert np.array_equal(inputs(plain), inputs(other, pointed, other))


def test_a_documents_own_counts_are_left_out_of_its_priors(inventory):
    entry, senses = inventory.entry_of["bank n"], inventory.senses_of("bank", "n")
    uses = [Occurrence(place, place, entry, (senses[1],)) for place in range(2)]
    texts = TaggedTexts([TaggedText(["bank"] * 2, [0], uses)], Encoder.bundled().vocabulary)
    counts = inventory.entry_counts[inventory.entry_bounds[entry] :][:2]
    assert np.allclose(sources.left_out_priors(texts, inventory)[:2], log_prior(counts - [0, 2]))


def test_semcor_tokens_are_split_as_spacy_would(tmp_path):
    sentence = [["Ivan_Allen"], ["took_place", "key"], ["hard-fought", "unknown key"]]
    with gzip.open(tmp_path / "semcor.jsonl.gz", "wt") as file:
        json.dump({"doc": "brown1/a", "sentences": [sentence]}, file)
    (document,) = read_semcor(tmp_path, {"key": (7, 9)})
    assert document.text.words == ["Ivan", "Allen", "took", "place", "hard", "-", "fought"]
    assert document.text.occurrences == [Occurrence(2, 3, 7, (9,))]
    assert document.joined == [range(2), range(4, 7)]


def test_expressions_are_learned_from_how_semcor_tags_them(tagged, inventory):
    batch = Batch([tagged("go/VB to/IN gave/VBD/give up/RP")])
    uses = [
        Occurrence(0, 0, inventory.entry_of["go v"], (0,)),
        Occurrence(2, 3, inventory.entry_of["give_up v"], (0,)),
    ]
    document = SemcorText("brown1/a", TaggedText(batch.words, [0], uses), [])
    finder = PhraseFinder(inventory, WsdModel.bundled().openings)
    matches = list(fitting.labelled_matches(document, batch, inventory, finder))
    weights = fitting.fit_expressions(matches)
    assert weights["give_up v"] > 0 > weights["go_to v"]


def test_naive_bayes_uses_subjectivity_only_when_aware():
    instances = [Instance(["the", "interest"], ["DT", "NN"], 1, n < 4) for n in range(10)]
    senses = ["concern"] * 4 + ["charge"] * 6
    for aware, expected in ((True, senses), (False, ["charge"] * 10)):
        system = NaiveBayesWsd(instances, senses, subjectivity_aware=aware)
        assert system.predict(instances) == expected


def test_keywords_occur_three_times_with_one_sense():
    texts = ["the loan interest"] * 3 + ["the music interest"] * 2
    instances = [Instance(text.split(), ["X"] * 3, 2, False) for text in texts]
    assert keywords(instances, "aaabb") == {"loan"}
