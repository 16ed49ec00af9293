from hypothesis import given, settings
from hypothesis import strategies as st
from spacy import attrs
from spacy.lang.en import English
from spacy.tokens import Doc

from spacy_subjsense.batch import Batch

VOCAB = English().vocab
TOKENS = st.tuples(
    st.sampled_from(["a", "Dog", "New York", "😡", "\n", "  "]), st.booleans(), st.booleans()
)


def make_doc(tokens):
    words, spaces, starts = ([token[field] for token in tokens] for field in range(3))
    return Doc(VOCAB, words, spaces, sent_starts=[True, *starts[1:]][: len(words)])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(TOKENS, min_size=0, max_size=8).map(make_doc), min_size=1, max_size=4))
def test_a_batch_agrees_with_spacys_own_objects(docs):
    batch = Batch(docs, parsed=False)
    words = [(number, t) for number, doc in enumerate(docs) for t in doc if not t.is_space]
    assert batch.words == [t.text for _, t in words] == [batch.word(w) for w in range(len(batch))]
    assert batch.doc_of.tolist() == [number for number, _ in words]
    assert batch.token_of.tolist() == [t.i for _, t in words]
    assert batch.char_starts.tolist() == [t.idx for _, t in words]
    assert batch.char_ends.tolist() == [t.idx + len(t) for _, t in words]
    assert batch.spaces == [(n, t.idx) for n, doc in enumerate(docs) for t in doc if t.is_space]
    assert batch.doc_bounds == [sum(n < end for n, _ in words) for end in range(len(docs) + 1)]

    spans = [(number, sentence) for number, doc in enumerate(docs) for sentence in doc.sents]
    assert batch.spans == [(n, s.start_char, s.end_char - s.start_char) for n, s in spans]
    worded = [[t.text for t in sentence if not t.is_space] for _, sentence in spans]
    assert [[batch.words[w] for w in words] for words in batch.sentences] == [
        w for w in worded if w
    ]
    assert batch.sentence_spans.tolist() == [place for place, w in enumerate(worded) if w]
    assert batch.doc_of_sentence.tolist() == [spans[place][0] for place in batch.sentence_spans]


def test_heads_skip_whitespace_and_count_through_the_docs(parser):
    def doc():
        words, deps = ["We", "\n", "Won’t", "go", "far"], ["nsubj", "dep", "aux", "ROOT", "advmod"]
        return Doc(parser.vocab, words, heads=[3, 0, 3, 3, 1], deps=deps, lemmas=words)

    batch = Batch([doc(), doc()])
    assert batch.heads == [2, 2, 2, 3, 6, 6, 6, 7]
    assert batch.children == [(), (), (0, 1), (), (), (), (4, 5), ()]
    assert batch.lowers[:2] == ["we", "won't"]
    assert batch.lemmas[0] == "we"
    assert batch.deps[:2] == ["nsubj", "aux"]


def test_a_batch_without_words(parser):
    batch = Batch([parser(""), parser("\n")])
    assert (len(batch), batch.sentences, batch.heads, batch.children) == (0, [], [], [])
    assert not batch.lacks(attrs.DEP)


def test_one_doc_without_an_attribute_is_enough(parser):
    parsed, bare = parser("It rained."), parser.make_doc("It rained.")
    assert not Batch([parsed]).lacks(attrs.DEP)
    assert Batch([parsed, bare]).lacks(attrs.DEP)
    assert Batch([parsed, bare]).lacks(attrs.SENT_START)
    assert not Batch([parser.make_doc("Rain")]).lacks(attrs.SENT_START)
