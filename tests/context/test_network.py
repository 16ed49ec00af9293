from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.context.encoder import Encoder
from spacy_subjsense.context.outputs import ANYONE, SENTIMENT


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.lists(st.integers(1, 9) | st.integers(600, 1500), min_size=1, max_size=6), st.booleans())
def test_a_sentence_is_read_the_same_alone_and_among_others(sizes, narrow):
    encoder, bounds = Encoder.bundled(), np.cumsum([0, *sizes])
    codes = np.random.default_rng(len(sizes)).integers(30_000, size=bounds[-1])
    together = encoder.read(codes, bounds, narrow=narrow)
    for row, (start, end) in enumerate(pairwise(bounds)):
        alone = encoder.read(codes[start:end], np.array([0, end - start]), narrow=narrow)
        np.testing.assert_allclose(together.sentences[row], alone.sentences[0], atol=1e-3)
        np.testing.assert_allclose(together.words[start:end], alone.words, atol=1e-3)


def test_the_outputs_mean_what_their_names_say():
    encoder = Encoder.bundled()
    text = "This is wonderful . This is dreadful . It weighs two kilograms ."
    codes = np.array([encoder.vocabulary.code(word) for word in text.split()])
    praise, blame, fact = encoder.read(codes, np.array([0, 4, 8, 13])).sentences
    assert praise[SENTIMENT] > 0 > blame[SENTIMENT]
    assert min(praise[ANYONE], blame[ANYONE]) > 0 > fact[ANYONE]
