import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.lang.zh import Chinese
from spacy.tokens import Doc

from spacy_subjsense.batch import Batch
from spacy_subjsense.polarity.chinese.terms import Segmenter


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("这家酒店的房间很*大*。", "positive"),
        ("空调的噪音很*大*。", "negative"),
        ("房间太*小*了。", "negative"),
        ("这台电脑的问题很*多*。", "negative"),
        ("这款软件的广告很*少*。", "positive"),
        ("这个产品的质量很*高*。", "positive"),
        ("这个产品的价格很*高*。", "negative"),
        ("这个产品的价格不*高*。", "positive"),
        ("這個產品的價格很*高*。", "negative"),
        ("這個產品的品質很*高*。", "positive"),
        ("这辆车的油耗很*低*。", "positive"),
        ("被子很*厚*，很暖和。", "positive"),
        ("面料很*薄*，质量差。", "negative"),
        ("他们的感情很*深*。", "positive"),
        ("他對問題的認識很*淺*。", "negative"),
        ("学生的负担很*重*。", "negative"),
        ("學生的負擔很*輕*。", "positive"),
        ("地震造成了*巨大*的损失。", "negative"),
        ("研究取得了*重大*突破。", "positive"),
        ("性价比太*高*了！", "positive"),
        ("屏幕不够*大*。", "negative"),
        ("屏幕再*大*一点就好了。", "negative"),
        ("价格没有想象中那么*高*。", "positive"),
        ("比超市便宜很*多*。", "positive"),
        ("比超市贵很*多*。", "negative"),
        ("远处有一座*高*山。", "neutral"),
        ("房间很*干净*。", "positive"),
        ("房间不*干净*。", "negative"),
    ],
)
def test_polarity(zh, text, polarity):
    assert zh(text).polarity() == polarity


@pytest.mark.parametrize("text", ["*大*家都来了。", "我等了两个*小*时。", "他在*大*學教書。"])
def test_a_syllable_of_another_word_is_no_use(zh, text):
    assert zh(text).use() is None


def test_the_clue_names_the_collocation_in_simplified_script(zh):
    marked = zh("這家店的價格很*高*。")
    clue = marked.clue()
    assert clue.evidence == "高 价格"
    assert "價格" in "".join(marked.batch.words[word] for word in clue.target)


@pytest.mark.parametrize("entry", ["高 價格", "高 价格"])
def test_an_override_may_be_in_either_script(zh, entry):
    assert zh("价格很*高*。").polarity(overrides=f"collocation {entry} positive") == "positive"


def test_an_override_may_name_any_adjective_and_target(zh):
    overrides = "collocation 黏 糯米 positive"
    assert zh("这个糯米很*黏*。").polarity(overrides=overrides) == "positive"
    assert zh("这个糯米不*黏*。").polarity(overrides=overrides) == "negative"


def test_the_component_works_by_itself(chinese):
    component = Chinese(chinese.vocab).add_pipe("subjsense_polarity")
    doc = component(chinese("质量很高，但是价格太高。"))
    assert [t._.context_polarity for t in doc if "高" in t.text] == ["positive", "negative"]
    assert [clue.evidence for clue in doc._.clues] == ["高 质量", "高 价格"]


VOCAB = Chinese().vocab


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text("价價格很高大家的🙂", min_size=1, max_size=4), min_size=1, max_size=8))
def test_terms_cover_the_text_however_spacy_cuts_it(words):
    segmenter = Segmenter(["价格", "很", "高", "大家"], {"價": "价"})
    terms = segmenter(Batch([Doc(VOCAB, words, [False] * len(words))]))
    assert "".join(terms.texts) == "".join(words).replace("價", "价")
    assert terms.texts.count("价格") == "".join(terms.texts).count("价格")
    assert {word for touched in terms.words for word in touched} == set(range(len(words)))
