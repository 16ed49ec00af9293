import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.batch import Batch
from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.context.outputs import USE
from spacy_subjsense.findings import CANDIDATES
from spacy_subjsense.senses.table import SenseTable
from spacy_subjsense.storage import BUNDLED
from spacy_subjsense.wsd.evidence import SUBJECTIVITY_EVIDENCE, Disambiguator
from spacy_subjsense.wsd.model import WsdModel

WORDS = [
    "interest/NN", "rates/NNS/rate", "gave/VBD/give", "up/RP", "it/PRP", "hard/JJ", "disk/NN",
    "-/HYPH", "the/DT", "Baker/NNP", "bank/NN", "./.", "positive/JJ", "\U0001f600/NN", "|",
]  # fmt: skip
TEXTS = st.lists(st.sampled_from(WORDS), max_size=30).map(lambda w: " ".join(["a/DT", *w]))


@pytest.mark.parametrize(
    ("text", "word", "entry", "number"),
    [
        ("The notes pay no interest.", "interest", "interest n", 4),
        ("She showed a keen interest in music.", "interest", "interest n", 1),
        ("The sample tested positive.", "positive", "positive a", 4),
        ("The currency appreciated against the dollar.", "appreciated", "appreciate v", 4),
        ("I really appreciate your help.", "appreciate", "appreciate v", 1),
        ("We fished from the bank of the river.", "bank", "bank n", 1),
        ("The bank raised its fees on loans.", "bank", "bank n", 2),
    ],
)
def test_the_context_decides_the_sense(chance, inventory, text, word, entry, number):
    senses = inventory.senses_of(*entry.split())
    assert np.argmax([chance(text, word, sense) for sense in senses]) == number - 1


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(TEXTS, min_size=1, max_size=4))
def test_candidates_are_ranked_and_do_not_depend_on_the_batch(run, tagged, texts):
    docs = [tagged(text) for text in texts]
    together, alone = run(docs), [run([doc]) for doc in docs]
    shares = together.probabilities
    assert np.array_equal(together.senses[:, 0], np.concatenate([a.senses[:, 0] for a in alone]))
    assert np.allclose(shares, np.concatenate([a.probabilities for a in alone]), atol=1e-5)
    assert np.array_equal(together.senses >= 0, shares > 0)
    assert (np.diff(shares) <= 0).all()
    assert (shares.sum(1) <= 1 + 1e-5).all()


@pytest.mark.parametrize("text", ["", " \n ", "\U0001f600 !!"])
def test_texts_without_words_have_no_senses(run, parser, text):
    found = run([parser(text)])
    assert found.senses.shape[1] == CANDIDATES
    assert (found.senses == -1).all()


def test_a_long_sentence_reads_alike_throughout(run, tagged):
    found = run([tagged("the/DT bank/NN pays/VBZ/pay interest/NN " * 5000)])
    assert np.allclose(found.probabilities[103:-100:4], found.probabilities[103], atol=1e-4)


def test_subjectivity_is_consulted_only_for_words_with_both_kinds(stage, tagged, inventory):
    batch, encoder = Batch([tagged("interest/NN of/IN oxygen/NN molecule/NN")]), Encoder.bundled()
    context = encoder.read(encoder.vocabulary.codes(batch), batch.bounds)
    context.sentences[:] = context.words[:, USE] = 2
    table, targets = SenseTable.bundled(), stage.targets(batch)[0]
    choices, evidence = Disambiguator(WsdModel.bundled(), inventory, encoder, table).evidence(
        context, batch.bounds, np.array(batch.doc_bounds), targets
    )
    for kind in SUBJECTIVITY_EVIDENCE:
        assert (choices.total(np.abs(evidence[kind])) > 1e-4).tolist() == [True, False, False]


def test_the_bundled_model_is_small():
    assert (BUNDLED / WsdModel.FILE).stat().st_size <= 8_000_000
