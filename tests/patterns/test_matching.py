import json
from collections import defaultdict

from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.matcher import DependencyMatcher
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_subjsense.batch import Batch
from spacy_subjsense.patterns import matching
from spacy_subjsense.patterns.matching import TemplateMatcher, instances, learnable_instances
from spacy_subjsense.patterns.notation import notation
from spacy_subjsense.patterns.pattern_file import Figures
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.patterns.templates import TEMPLATES
from spacy_subjsense.patterns.trees import CHILD, matcher_pattern

TEXT = (
    "Investors complained about the high fees and refused to pay them. The minister, who had "
    "praised the plan, was mocked and attacked by critics. Russia's criticism of the report that "
    "he endorsed dealt a stiff blow to those hoping to resort to force. It is clear that they "
    "should really give up the claim that the deal is absurd and unfair. The fact is that voters "
    "have no desire to wait, are proud of their town, and expressed shock and anger."
)
TREES = [tree for template in TEMPLATES.values() for tree in template.variants]
DEPS = sorted({dep for tree in TREES for node in tree for dep in node.deps or ()})
TAGS = sorted({tag for tree in TREES for node in tree for tag in node.tags or ()})
VOCAB = Vocab()
WHOLE_SENTENCE_MATCHER = DependencyMatcher(VOCAB)
VARIANTS = [(template, tree) for template in TEMPLATES.values() for tree in template.variants]
for number, (_, variant) in enumerate(VARIANTS):
    WHOLE_SENTENCE_MATCHER.add(str(number), [matcher_pattern(variant, {})])


@st.composite
def tangled_docs(draw):
    """Some templates' trees and stray words, hung from one another at random."""
    deps, tags, heads = [], [], []
    for tree in draw(st.lists(st.sampled_from(TREES), min_size=1, max_size=3)):
        first = len(heads)
        place = {node.name: first + n for n, node in enumerate(tree)}
        heads += [draw(st.integers(0, first - 1)) if first else None] * len(tree)
        for node in tree:
            deps.append(draw(st.sampled_from(sorted(node.deps or DEPS))))
            tags.append(draw(st.sampled_from(sorted(node.tags or TAGS))))
            if node.of:
                pair = place[node.name], place[node.of]
                lower, upper = pair if node.relation == CHILD else reversed(pair)
                heads[lower] = upper
    for _ in range(draw(st.integers(0, 6))):
        heads.append(draw(st.integers(0, len(heads) - 1)))
        deps.append(draw(st.sampled_from(DEPS)))
        tags.append(draw(st.sampled_from(TAGS)))
    heads = [n if head is None else head for n, head in enumerate(heads)]
    words = [f"w{n}" for n in range(len(heads))]
    return Doc(VOCAB, words=words, lemmas=words, tags=tags, deps=deps, heads=heads)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(tangled_docs())
def test_remembered_shapes_give_what_the_matcher_finds_in_the_whole_sentence(doc):
    expected = defaultdict(set)
    for key, tokens in WHOLE_SENTENCE_MATCHER(doc):
        template, tree = VARIANTS[int(VOCAB.strings[key])]
        lemma_of = {node.name: doc[t].lemma_ for node, t in zip(tree, tokens, strict=True)}
        expected[tokens[0]].add((template.name, tuple(map(lemma_of.get, template.fields))))
    assert expected
    assert {anchor: set(found) for anchor, found in instances(Batch([doc]))} == expected


def test_the_fast_layout_finds_what_one_matcher_pattern_for_each_pattern_finds(parser):
    doc = parser(TEXT)
    batch = Batch([doc])
    every_other = [p for _, found in learnable_instances(batch) for p in found][::2]
    patterns = PatternSet(dict.fromkeys(every_other, Figures(1.0, 1)))
    plain = DependencyMatcher(parser.vocab, validate=True)
    for name, variants in json.loads(json.dumps(patterns.to_dependency_patterns())).items():
        plain.add(name, variants)
    fast = {
        (anchor, notation(pattern))
        for anchor, found in instances(batch, patterns.anchor_lemmas)
        for pattern in found
        if pattern in patterns.figures
    }
    assert len(fast) > 20
    assert fast == {(tokens[0], parser.vocab.strings[key]) for key, tokens in plain(doc)}


def test_an_exported_pattern_extracts_the_noun_that_a_relative_pronoun_stands_for(
    parse, pattern_set
):
    doc = parse("voter/NNS/ROOT/0 who/WP/nsubj/2 complain/VBD/relcl/0")
    slots = set()
    for variant in pattern_set("<subj> complained").to_dependency_patterns()["<subj> complained"]:
        matcher = DependencyMatcher(doc.vocab)
        matcher.add("variant", [variant])
        slot = [node["RIGHT_ID"] for node in variant].index("slot")
        slots |= {doc[tokens[slot]].text for _, tokens in matcher(doc)}
    assert slots == {"voter", "who"}


def test_a_run_on_sentence_never_reaches_the_matcher_whole(parse, monkeypatch):
    sizes = []
    monkeypatch.setattr(
        matching, "Doc", lambda vocab, **a: sizes.append(len(a["words"])) or Doc(vocab, **a)
    )
    one_head = "he/PRP/nsubj/1 come/VBD/ROOT/1 " + "complain/VBD/conj/1 about/IN/prep/1 " * 2000
    batch = Batch([parse(one_head)])
    assert len(list(TemplateMatcher()(batch, range(len(batch))))) == 2001
    assert len(sizes) <= 2 * len(TEMPLATES)
    assert max(sizes) <= matching.MAX_TREE


def test_the_remembered_shapes_are_bounded(parser, monkeypatch):
    batch = Batch([parser(TEXT)])
    expected = list(instances(batch))
    monkeypatch.setattr(matching, "REMEMBERED_SHAPES", 3)
    matcher = TemplateMatcher()
    assert list(matcher(batch, range(len(batch)))) == expected
    assert len(matcher._by_shape) <= 3


def test_a_matcher_first_used_in_a_memory_zone_works_after_it(parse):
    vocab, matcher = Vocab(), TemplateMatcher()
    with vocab.memory_zone():
        list(matcher(Batch([parse("he/PRP/nsubj/1 go/VBD/ROOT/1", vocab=vocab)]), [1]))
    batch = Batch([parse("endorse/VBD/ROOT/0 it/PRP/dobj/0", vocab=vocab)])
    assert list(matcher(batch, [0])) == [(0, [("active-verb <dobj>", ("endorse",))])]
