import pytest

from spacy_subjsense.batch import Batch
from spacy_subjsense.errors import InputError
from spacy_subjsense.patterns.clues import NO_CLUE, STRONG, WEAK, Clues


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "clues.txt").write_text(text, encoding)
        return Clues.load(tmp_path / "clues.txt")

    return read


def test_a_tff_clue_keeps_to_its_part_of_speech_and_its_stemming(load, parse):
    clues = load(
        "type=strongsubj len=1 word1=fear pos1=verb stemmed1=y priorpolarity=negative\n"
        "type=weaksubj len=1 word1=doubt pos1=anypos stemmed1=n priorpolarity=negative\n"
    )
    doc = parse("fears/VBZ/ROOT/0 fear/NN/dep/0 doubt/NN/dep/0 doubts/NNS/dep/0")
    doc[0].lemma_, doc[3].lemma_ = "fear", "doubt"
    assert clues.strengths(Batch([doc])) == [STRONG, NO_CLUE, WEAK, NO_CLUE]


@pytest.mark.parametrize(
    "text",
    [
        "# ours\nabsurd\nodd weak\n",
        'Word,Strength\r\n"Absurd","strong"\r\n,\r\nodd,weak',
        "word\nabsurd\tstrongsubj\nodd;weaksubj;",
    ],
)
def test_a_plain_list(load, text):
    assert load(text, "utf-16") == Clues.from_words(["absurd"], ["odd"])


@pytest.mark.parametrize("line", ["odd very", "type=mild word1=odd", "type=weaksubj len=1"])
def test_a_malformed_line_is_named_by_file_and_line(load, line):
    with pytest.raises(InputError, match=r"clues\.txt, line 2"):
        load(f"absurd\n{line}")


def test_an_empty_list_is_an_error(load):
    with pytest.raises(InputError, match="holds no clues"):
        load("# none\n")


def test_the_default_clues_come_from_the_sense_labels():
    clues = Clues.from_senses().lemmas
    assert clues["absurd", "a"] == STRONG
    assert ("station", "n") not in clues
