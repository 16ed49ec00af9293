from itertools import product

import pytest
import spacy

from spacy_subjsense.errors import InputError
from spacy_subjsense.models import Models
from spacy_subjsense.sentences.learn import learn_sentences

SYMPTOMS = ["nausea", "back pain", "dizziness", "fatigue", "chest pain", "cough", "itching"]
PEOPLE = ["The patient", "He", "She", "The child"]
EXAMPLES = [
    example
    for who, symptom in product(PEOPLE, SYMPTOMS)
    for example in (
        (f"{who} complains of {symptom}.", "objective"),
        (f"{who} is terrified of {symptom}.", "reported"),
    )
]


@pytest.mark.parametrize("factory", ["subjsense", "subjsense_filter"])
def test_a_field_s_own_usage_is_learned_and_the_rest_is_kept(tmp_path, parser, factory):
    Models().save_learned(learn_sentences(EXAMPLES), tmp_path)
    before, after = (
        spacy.blank("en").add_pipe(factory, config={"models": models})
        for models in (None, str(tmp_path))
    )
    text = "Her father complains of noise."
    assert after(parser(text))[:]._.subjectivity < 0.5 < before(parser(text))[:]._.subjectivity
    assert after(parser("This is a wonderful idea."))[:]._.voice == "writer"


def test_learning_again_builds_on_the_folder(tmp_path):
    Models().save_learned(learn_sentences(EXAMPLES), tmp_path)
    unrelated = [("It opened in May.", "objective"), ("It is dreadful.", "writer")] * 6
    Models().save_learned(learn_sentences(unrelated, models=tmp_path), tmp_path)
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("subjsense_filter", config={"models": str(tmp_path)})
    assert nlp("He complains of nausea.")[:]._.voice == "objective"


@pytest.mark.parametrize(
    ("examples", "message"),
    [
        (EXAMPLES[:4], "at least 10"),
        (EXAMPLES[::2], "some objective and some not"),
        ([*EXAMPLES, ("Fine.", "maybe")], "'maybe' is not a label"),
    ],
)
def test_unusable_labels_are_refused(examples, message):
    with pytest.raises(InputError, match=message):
        learn_sentences(examples)
