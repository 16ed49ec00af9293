import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_subjsense.attribution.attribute import attribute
from spacy_subjsense.attribution.reports import DEEPEST
from spacy_subjsense.batch import Batch
from spacy_subjsense.findings import Finding


def finding(start, stop=None, kind="sense", **fields):
    return Finding(range(start, stop or start + 1), kind, "", 1.0, **fields)


def roles(parser, marked):
    """The voice, sources and target of the clue between asterisks."""
    start, end = re.search(r"\*.+\*", marked).span()
    doc = parser(marked.replace("*", ""))
    batch = Batch([doc])
    first, stop = batch.char_starts.searchsorted([start, end - 2]).tolist()
    clue = finding(first, stop)
    attribute(batch, [clue])

    def text(words):
        return words and doc[batch.token_of[words.start] : batch.token_of[words[-1]] + 1].text

    return clue.voice, [text(source) for source in clue.sources], text(clue.target)


@pytest.mark.parametrize(
    ("marked", "holder", "target"),
    [
        ("Investors *complained* about the high fees.", "Investors", "the high fees"),
        ("The budget was *criticised* by several unions.", "several unions", "The budget"),
        ("Russia's *criticism* of the report drew no reply.", "Russia", "the report"),
        ("The delay *angered* voters.", "voters", "The delay"),
        ("The mother *worries* about the fever.", "The mother", "the fever"),
        ("Voters are *angry* about the fuel tax.", "Voters", "the fuel tax"),
        ("The offer was *unacceptable* to the creditors.", "the creditors", "The offer"),
        ("China *expressed concern* over the exercises.", "China", "the exercises"),
        ("The ruling drew *criticism* from lawyers.", "lawyers", "The ruling"),
        ("Home fans showed their *displeasure* at the change.", "Home fans", "the change"),
        ("Unions have *sharply* criticized the permits.", "Unions", "the permits"),
        ("Officials refused to *endorse* the findings.", "Officials", "the findings"),
        ("The governor met reporters and *defended* her record.", "The governor", "her record"),
        ("The treaty, which France *opposes*, takes effect in May.", "France", "The treaty"),
        ("Protesters, who gathered at dawn, *denounced* the verdict.", "Protesters", "the verdict"),
        ("Senator Ruiz, a Democrat, *praised* the deal.", "Senator Ruiz", "the deal"),
        ("The mayor *accused* the contractor of fraud.", "The mayor", "the contractor"),
        ("Villagers *fear* that the dam will burst.", "Villagers", "the dam will burst"),
        ("Critics called the proposal *reckless*.", "Critics", "the proposal"),
        ("Officials said the attack was *barbaric*.", "Officials", "the attack"),
        ("According to the auditors, the scheme was *wasteful*.", "the auditors", "the scheme"),
        ("In her view, the inquiry was a *sham*.", "her", "the inquiry"),
        ("The patient says she is *afraid* of needles.", "The patient", "needles"),
        ("Unions *slam* pay offer", "Unions", "pay offer"),
        ("TOKYO (AP) - Japan *protested* the launch on Monday.", "Japan", "the launch"),
        ("“The reply was *shameful*,” said Ann Okafor, who runs it.", "Ann Okafor", "The reply"),
        ('The minister said: "These figures are *misleading*."', "The minister", "These figures"),
        ("'The menu is *hopeless*,' one diner told us.", "one diner", "The menu"),
        ('"I *hate* the new rules," the driver said.', "the driver", "the new rules"),
        ('"We waited. Nobody came. The system is *rotten*," Hale said.', "Hale", "The system"),
        ('"It hurts," Diaz said.\n\n"The refereeing was *awful*."', "Diaz", "The refereeing"),
        ('Diaz said: "We trained.\n\n"But the finishing was *woeful*."', "Diaz", "the finishing"),
        ('"The plan is *terrible*." - John Doe', "John Doe", "The plan"),
        ("Customers *expressed* alarm at the fees.", "Customers", "the fees"),
        ("The mayor called the strike an *insult* to taxpayers.", "The mayor", "the strike"),
        ("Voters take a *dim* view of tax rises.", "Voters", "tax rises"),
        ("The verdict left the family *devastated*.", "the family", "The verdict"),
        ('Kerr shook her head. "That call was *outrageous*."', "Kerr", "That call"),
        ('"The vote was a *farce*." Ms Tran spoke to reporters.', "Ms Tran", "The vote"),
    ],
)
def test_someone_else_holds_it(parser, marked, holder, target):
    assert roles(parser, marked) == ("reported", [holder], target)


@pytest.mark.parametrize(
    ("marked", "sources", "target"),
    [
        ("The whole deal is *absurd*.", [], "The whole deal"),
        ("The minister *botched* the rollout.", [], "the rollout"),
        ("It was a *disastrous* campaign.", [], "campaign"),
        ("This practice should be *condemned*.", [], "This practice"),
        ("It is a *sad* film.", [], "film"),
        ("The printer *refuses* to connect.", [], "The printer"),
        ("The senator praised the plan, which is *idiotic*.", [], "the plan"),
        ('The "reform" is a *disaster*.', [], 'The "reform"'),
        ("The government has *failed* us.", [], "The government"),
        ("We *deplore* this decision.", ["We"], "this decision"),
        ("I didn’t *like* the fit.", ["I"], "the fit"),
        ("I think the law is *foolish*.", ["I"], "the law"),
    ],
)
def test_the_writer_holds_it(parser, marked, sources, target):
    assert roles(parser, marked) == ("writer", sources, target)


@pytest.mark.parametrize(
    "marked",
    ["The plan was *criticised*.", "He said the plan was *criticised*.", '"The plan is *absurd*."'],
)
def test_an_unnamed_holder_is_not_the_writer(parser, marked):
    assert roles(parser, marked)[:2] == ("reported", [])


@pytest.mark.parametrize(
    ("marked", "sources"),
    [
        ("Aides said the king believes that rebels *fear* a vote.", "Aides|the king|rebels"),
        ('"Our members *reject* this offer," the leader said.', "the leader|Our members"),
        ("The mother says he *hates* the syrup.", "The mother|he"),
        ("I think she *hates* it.", "I|she"),
    ],
)
def test_nested_reports_go_from_the_outside_in(parser, marked, sources):
    assert roles(parser, marked)[:2] == ("reported", sources.split("|"))


def test_old_values_go_but_a_collocations_target_stays(parser):
    stale = {"voice": "reported", "sources": (range(1),), "target": range(1, 2)}
    sense, collocation = finding(3, **stale), finding(3, kind="collocation", **stale)
    attribute(Batch([parser("The fees are high.")]), [sense, collocation])
    assert (sense.voice, sense.sources, sense.target) == ("writer", (), range(2))
    assert (collocation.voice, collocation.sources) == ("writer", ())
    assert collocation.target == range(1, 2)


def test_mending_leaves_the_batch_as_it_was(parser):
    doc = parser("The delay angered voters.")
    batch, fresh = Batch([doc]), Batch([doc])
    attribute(batch, [finding(2)])
    for name in ("heads", "deps", "children", "pos", "tags", "lemmas"):
        assert getattr(batch, name) == getattr(fresh, name)


@pytest.mark.parametrize("before", ["The senator spoke.", 'The senator said "we are done'])
def test_a_speaker_is_never_taken_from_another_doc(parser, before):
    batch = Batch(list(parser.pipe([before, '"It is absurd."', "She said so."])))
    clue = finding(batch.words.index("absurd"))
    attribute(batch, [clue])
    assert (clue.voice, clue.sources) == ("reported", ())


def test_a_very_deep_sentence_keeps_the_innermost_sources():
    pairs = 3000
    doc = Doc(
        Vocab(),
        words=["Ann", "said"] * pairs,
        lemmas=["Ann", "say"] * pairs,
        pos=["PROPN", "VERB"] * pairs,
        tags=["NNP", "VBD"] * pairs,
        heads=[head for verb in range(1, 2 * pairs, 2) for head in (verb, max(verb - 2, 1))],
        deps=["nsubj", "ROOT", *["nsubj", "ccomp"] * (pairs - 1)],
    )
    clue = finding(len(doc) - 1)
    attribute(Batch([doc]), [clue])
    names = range(len(doc) - 2 * DEEPEST, len(doc), 2)
    assert clue.sources == tuple(range(name, name + 1) for name in names)


WORD_TABLE = """
    said/say/VERB/VBD angered/anger/VERB/VBN angered/angered/ADJ/JJ called/call/VERB/VBD
    adding/add/VERB/VBG blame/blame/VERB/VBP is/be/AUX/VBZ did/do/AUX/VBD n't/not/PART/RB
    voiced/voice/VERB/VBD anger/anger/NOUN/NN critics/critic/NOUN/NNS view/view/NOUN/NN
    report/report/NOUN/NN Ann/Ann/PROPN/NNP I/I/PRON/PRP her/her/PRON/PRP$ it/it/PRON/PRP
    who/who/PRON/WP that/that/SCONJ/IN angry/angry/ADJ/JJ angrily/angrily/ADV/RB of/of/ADP/IN
    about/about/ADP/IN by/by/ADP/IN to/to/ADP/IN as/as/ADP/IN according/accord/VERB/VBG
    "/"/PUNCT/`` "/"/PUNCT/'' '/'/PUNCT/'' ,/,/PUNCT/, ././PUNCT/. :/:/PUNCT/: 😀/😀/X/FW
"""
WORDS = [each.split("/") for each in WORD_TABLE.split()]
DEP_TABLE = """nsubj nsubjpass dobj ccomp xcomp prep pobj agent conj relcl acl amod advmod attr
acomp oprd poss compound aux auxpass mark parataxis appos punct dative csubj"""
DEPS = DEP_TABLE.split()
VOCAB = Vocab()


@st.composite
def docs(draw):
    """Any projective trees at all, however ungrammatical."""
    rows = draw(st.lists(st.sampled_from(WORDS), max_size=16))
    heads, deps = list(range(len(rows))), ["ROOT"] * len(rows)
    cut = draw(st.integers(0, len(rows)))
    stretches = [(0, cut, None), (cut, len(rows), None)]
    while stretches:
        start, stop, head = stretches.pop()
        if start < stop:
            word = draw(st.integers(start, stop - 1))
            end = stop if head is None else draw(st.integers(word + 1, stop))
            if head is not None:
                heads[word], deps[word] = head, draw(st.sampled_from(DEPS))
            stretches += [(start, word, word), (word + 1, end, word), (end, stop, head)]
    words, lemmas, pos, tags = ([row[column] for row in rows] for column in range(4))
    return Doc(VOCAB, words=words, lemmas=lemmas, pos=pos, tags=tags, heads=heads, deps=deps)


def everywhere(batch):
    return [
        finding(word, min(word + size, s.stop))
        for s in batch.sentences
        for word in s
        for size in (1, 3)
    ]


@given(docs(), docs(), docs())
@settings(derandomize=True, deadline=None, max_examples=150)
def test_any_parse_gives_ranges_in_its_own_doc_whatever_else_is_there(before, doc, after):
    alone, batch = Batch([doc]), Batch([before, doc, after])
    expected, found = everywhere(alone), everywhere(batch)
    for each in expected:
        attribute(alone, [each])
        for words in filter(None, (*each.sources, each.target)):
            assert 0 <= words.start < words.stop <= len(doc)
        assert all(each.sources)
    attribute(batch, found)

    def back(words):
        return words and range(words.start - len(before), words.stop - len(before))

    assert expected == [
        replace(f, words=back(f.words), target=back(f.target), sources=tuple(map(back, f.sources)))
        for f in found
        if 0 <= f.words.start - len(before) < len(doc)
    ]
