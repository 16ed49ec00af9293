import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_subjsense.batch import Batch
from spacy_subjsense.errors import InputError
from spacy_subjsense.patterns.classifiers import OBJECTIVE, SUBJECTIVE, UNLABELLED, Labeller
from spacy_subjsense.patterns.clues import Clues
from spacy_subjsense.patterns.counts import count_patterns, merge_counts, select_patterns
from spacy_subjsense.patterns.learn import learn_patterns
from spacy_subjsense.patterns.matching import learnable_instances
from spacy_subjsense.patterns.notation import notation
from spacy_subjsense.patterns.pattern_set import PatternSet

CLUES = Clues.from_words(strong=["awful", "vile"], weak=["odd"])


def says(verb, *others):
    """A sentence with the pattern `<subj> verbed`, and words that are in no pattern."""
    return " ".join([f"he/PRP/nsubj/1 {verb}/VBD/ROOT/1", *(f"{w}/UH/intj/1" for w in others)])


PLAIN, ONE_WEAK = says("walk"), says("walk", "odd")
ONE_STRONG, TWO_STRONG = says("walk", "vile"), says("rant", "awful", "vile")


def labels(docs, labeller=None):
    batch = Batch(docs)
    return (labeller or Labeller(CLUES))(batch, learnable_instances(batch)).tolist()


def learned(*arguments, **options):
    patterns = learn_patterns(*arguments, **{"clues": CLUES, "extend": False, **options})
    return {notation(pattern): figures for pattern, figures in patterns.figures.items()}


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        ([TWO_STRONG], [SUBJECTIVE]),
        ([ONE_STRONG], [UNLABELLED]),
        ([PLAIN, ONE_WEAK], [OBJECTIVE, OBJECTIVE]),
        ([ONE_WEAK, PLAIN, ONE_WEAK], [OBJECTIVE, UNLABELLED, OBJECTIVE]),
        ([PLAIN, PLAIN, ONE_STRONG, PLAIN], [OBJECTIVE, *[UNLABELLED] * 3]),
    ],
)
def test_the_high_precision_classifiers(parse, sentences, expected):
    assert labels([parse(*sentences)]) == expected


def test_another_docs_sentence_is_no_neighbour(parse):
    assert labels([parse(TWO_STRONG), parse(PLAIN)]) == [SUBJECTIVE, OBJECTIVE]


def test_a_frequent_pattern_is_a_new_strong_clue_but_not_a_second_one_on_its_word(
    parse, pattern_set
):
    feedback = pattern_set("<subj> ranted\t10", "<subj> sighed\t9", "<subj> viled\t10")
    batch = Batch([parse(says("rant", "awful"), says("sigh", "awful"), says("vile"))])
    strengths = Labeller(CLUES, feedback).strengths(batch, learnable_instances(batch))
    assert strengths.tolist() == [0, 2, 2, 0, 0, 2, 0, 2]


def test_patterns_label_what_the_clues_leave_open(parse, pattern_set):
    labeller = Labeller(CLUES, pattern_set("<subj> sighed\t5", "<subj> walked\t5\t1\tobjective"))
    doc = parse(PLAIN, says("sigh", "vile"), ONE_WEAK)
    assert labels([doc]) == [UNLABELLED] * 3
    assert labels([doc], labeller) == [OBJECTIVE, SUBJECTIVE, UNLABELLED]


@pytest.fixture(scope="module")
def corpus(parse):
    """The verb "sneer" stands beside one strong clue only, but also beside "rant"."""
    sneer = says("rant", "vile") + " sneer/VBD/conj/1"
    return [parse(sentence) for sentence in (TWO_STRONG, PLAIN, sneer)] * 6


def test_one_round_learns_subjective_and_objective_patterns(corpus):
    assert learned(iter(corpus), rounds=1) == {
        "<subj> ranted": (1.0, 6, True),
        "<subj> walked": (1.0, 6, False),
    }


def test_a_second_round_learns_from_what_the_first_rounds_patterns_label(corpus):
    assert learned(lambda: iter(corpus), rounds=2)["<subj> sneered"] == (1.0, 6, True)


def test_labelled_sentences_give_the_papers_precision(parse):
    doc = parse(*[says("sigh")] * 5, PLAIN)
    labelled = zip(doc.sents, [True] * 4 + [False] * 2, strict=True)
    assert learned(labelled=labelled, min_precision=0.8) == {"<subj> sighed": (0.8, 5, True)}


def test_precision_does_not_depend_on_which_label_is_commoner(parse):
    docs = [parse(says("walk", "awful", "vile"))] * 20 + [parse(PLAIN)]
    counts = count_patterns(docs, Labeller(CLUES))
    assert not select_patterns(counts, min_frequency=1, min_precision=0.6)
    assert select_patterns(counts, min_frequency=1, min_precision=0.95, balance=False)


def test_learned_patterns_extend_the_bundled_ones_and_come_first(corpus):
    own = learn_patterns(corpus, clues=CLUES, extend=False).figures
    extended = learn_patterns(corpus, clues=CLUES).figures
    assert extended == PatternSet.bundled().figures | own
    assert list(extended)[: len(own)] == list(own)


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.lists(st.integers(0, 2), min_size=18, max_size=18))
def test_counts_of_any_partitions_merge_into_the_whole(corpus, partition_of):
    labeller = pickle.loads(pickle.dumps(Labeller(CLUES)))
    partitions = [
        [d for d, p in zip(corpus, partition_of, strict=True) if p == n] for n in range(3)
    ]
    parts = [pickle.loads(pickle.dumps(count_patterns(docs, labeller))) for docs in partitions]
    whole = count_patterns(corpus, labeller)
    assert merge_counts(parts) == parts[2] + parts[0] + parts[1] == whole


def test_a_stream_that_cannot_be_read_twice_is_an_error(corpus):
    stream = iter(corpus)
    with pytest.raises(InputError, match="iterator runs only once"):
        learned(stream)
    with pytest.raises(InputError, match="ran out after the first round"):
        learned(lambda: stream)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"docs": ["He ranted."]}, "not from a str"),
        ({"docs": [Doc(Vocab(), words=["He", "ranted"])]}, "dependency parse"),
        ({"docs": []}, "needs both kinds"),
        ({"labelled": [(Doc(Vocab()), "objective")]}, "not 'objective'"),
        ({"min_frequency": 99}, "No pattern occurs 99 times"),
        ({"min_precision": 95}, "between 0.5 and 1"),
        ({"rounds": 0}, "rounds is 1 or more"),
    ],
)
def test_bad_input_is_an_error_that_names_the_cause(corpus, options, cause):
    with pytest.raises(InputError, match=cause):
        learned(**{"docs": corpus, **options})
