import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.patterns.matching import learnable_instances
from spacy_subjsense.patterns.notation import notation
from spacy_subjsense.patterns.templates import AUTOSLOG, TEMPLATES

HE = "he/PRP/nsubj/1"
REFUSE = f"{HE} refuse/VBD/ROOT/1 to/TO/aux/3 accept/VB/xcomp/1 it/PRP/dobj/3"
EXPECTED = "it/PRP/nsubjpass/2 be/VBD/auxpass/2 expect/VBN/ROOT/2 from/IN/prep/2 us/PRP/pobj/3"
GIVE_UP = f"{HE} give/VBD/ROOT/1 up/RP/prt/1 hope/NN/dobj/1"
PROUD = f"{HE} be/VBZ/ROOT/1 proud/JJ/acomp/1 of/IN/prep/2 it/PRP/pobj/3"
DEAL = f"{HE} deal/VBD/ROOT/1 stiff/JJ/amod/3 blow/NN/dobj/1"
OPINION = "his/PRP$/poss/1 opinion/NN/ROOT/1 on/IN/prep/1 it/PRP/pobj/2"
FACT = "fact/NN/nsubj/1 be/VBZ/ROOT/1 talk/NN/attr/1"
SHOULD = "he/PRP/nsubj/3 should/MD/aux/3 surely/RB/advmod/3 go/VB/ROOT/3"

# For each template: a sentence, the pattern in it, and its anchor.
EXAMPLES = {
    "<subj> passive-verb": (EXPECTED, "<subj> was expected", "expect"),
    "<subj> active-verb": (REFUSE, "<subj> refused", "refuse"),
    "<subj> active-verb dobj": (DEAL, "<subj> dealt blow", "blow"),
    "<subj> verb infinitive": (REFUSE, "<subj> refuse to accept", "refuse"),
    "<subj> aux noun": (FACT, "<subj> is talk", "talk"),
    "active-verb <dobj>": (DEAL, "dealt <dobj>", "deal"),
    "infinitive <dobj>": (REFUSE, "to accept <dobj>", "accept"),
    "verb infinitive <dobj>": (REFUSE, "refuse to accept <dobj>", "refuse"),
    "noun aux <dobj>": (FACT, "fact is <dobj>", "fact"),
    "noun prep <np>": (OPINION, "opinion on <np>", "opinion"),
    "active-verb prep <np>": (
        f"{HE} agree/VBD/ROOT/1 with/IN/prep/1 us/PRP/pobj/2",
        "agreed with <np>",
        "agree",
    ),
    "passive-verb prep <np>": (EXPECTED, "was expected from <np>", "expect"),
    "infinitive prep <np>": (
        "to/TO/aux/1 resort/VB/ROOT/1 to/IN/prep/1 force/NN/pobj/2",
        "to resort to <np>",
        "resort",
    ),
    "<subj> be adjective": (PROUD, "<subj> is proud", "proud"),
    "adjective prep <np>": (PROUD, "proud of <np>", "proud"),
    "adjective <np>": (DEAL, "stiff <np>", "stiff"),
    "<possessor> noun": (OPINION, "<np>'s opinion", "opinion"),
    "<subj> active-verb particle": (GIVE_UP, "<subj> gave up", "give"),
    "active-verb particle <dobj>": (GIVE_UP, "gave up <dobj>", "give"),
    "active-verb <clause>": (
        f"{HE} argue/VBD/ROOT/1 it/PRP/nsubj/3 fail/VBD/ccomp/1",
        "argued that <clause>",
        "argue",
    ),
    "noun <clause>": (
        "fear/NN/ROOT/0 that/IN/mark/3 it/PRP/nsubj/3 fail/VBD/acl/0",
        "fear that <clause>",
        "fear",
    ),
    "adjective <clause>": (
        "it/PRP/nsubj/1 be/VBZ/ROOT/1 clear/JJ/acomp/1 he/PRP/nsubj/4 lie/VBD/ccomp/1",
        "clear that <clause>",
        "clear",
    ),
    "active-verb <infinitive>": (REFUSE, "refused to <verb>", "refuse"),
    "noun <infinitive>": (
        "desire/NN/ROOT/0 to/TO/aux/2 win/VB/acl/0",
        "desire to <verb>",
        "desire",
    ),
    "adjective <infinitive>": (
        "eager/JJ/ROOT/0 to/TO/aux/2 win/VB/xcomp/0",
        "eager to <verb>",
        "eager",
    ),
    "modal <verb>": (SHOULD, "should <verb>", "should"),
    "adverb <head>": (SHOULD, "surely <head>", "surely"),
}


def found_in(doc):
    batch = Batch([doc])
    return {
        (pattern.template, notation(pattern), batch.lemmas[anchor])
        for anchor, patterns in learnable_instances(batch)
        for pattern in patterns
    }


def notations_in(doc):
    return {text for _, text, _ in found_in(doc)}


def test_autoslog_has_thirteen_templates():
    assert len(AUTOSLOG) == 13


@pytest.mark.parametrize("name", TEMPLATES)
def test_each_template_is_found_at_its_anchor(parse, name):
    sentence, text, anchor = EXAMPLES[name]
    assert (name, text, anchor) in found_in(parse(sentence))


def test_a_passive_is_not_active(parse):
    assert notations_in(parse(EXPECTED)) == {"<subj> was expected", "was expected from <np>"}


def test_a_perfect_is_not_passive(parse):
    doc = parse("he/PRP/nsubj/2 have/VBZ/aux/2 agree/VBN/ROOT/2 with/IN/prep/2 us/PRP/pobj/3")
    assert notations_in(doc) == {"<subj> agreed", "agreed with <np>"}


def test_be_and_have_are_left_to_the_aux_templates(parse):
    assert notations_in(parse(f"{HE} have/VBZ/ROOT/1 position/NN/dobj/1")) == {
        "<subj> has position"
    }


def test_numbers_and_emoji_make_no_patterns(parse):
    assert not notations_in(parse("3rd/JJ/amod/2 🙂/JJ/amod/2 place/NN/ROOT/2"))


@pytest.mark.parametrize(
    ("sentence", "text"),
    [
        (f"{HE} come/VBD/ROOT/1 complain/VBD/conj/1", "<subj> complained"),
        (f"{HE} come/VBD/ROOT/1 see/VBD/conj/1 complain/VBD/conj/2", "<subj> complained"),
        (
            "he/PRP/nsubjpass/2 be/VBD/auxpass/2 mock/VBN/ROOT/2 scorn/VBN/conj/2",
            "<subj> was scorned",
        ),
        (f"{HE} come/VBD/ROOT/1 be/VBD/auxpass/3 scorn/VBN/conj/1", "<subj> was scorned"),
        (f"{HE} be/VBZ/ROOT/1 tall/JJ/acomp/1 rude/JJ/conj/2", "<subj> is rude"),
        (f"{HE} voice/VBD/ROOT/1 shock/NN/dobj/1 anger/NN/conj/2", "<subj> voiced anger"),
        ("blow/NN/ROOT/0 that/WDT/dobj/3 he/PRP/nsubj/3 deal/VBD/relcl/0", "<subj> dealt blow"),
        (f"{HE} be/VBD/ROOT/1 surprise/VBN/acomp/1", "<subj> was surprised"),
        ("voter/NNS/ROOT/0 complain/VBG/acl/0", "<subj> complained"),
        ("plan/NN/ROOT/0 scorn/VBN/acl/0 by/IN/agent/1 all/DT/pobj/2", "was scorned by <np>"),
    ],
)
def test_coordination_and_relative_clauses(parse, sentence, text):
    assert text in notations_in(parse(sentence))
