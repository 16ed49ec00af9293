import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense.errors import InputError, ModelError
from spacy_subjsense.patterns.pattern_file import Figures
from spacy_subjsense.patterns.pattern_set import PatternSet
from spacy_subjsense.patterns.templates import TEMPLATES, Pattern

COMPLAINED = Pattern("<subj> active-verb", ("complain",))
NAIVE = Pattern("adjective <np>", ("naïve",))
PATTERNS = PatternSet({COMPLAINED: Figures(0.95, 1200), NAIVE: Figures(1.0, 7, False)})
TEXT = PATTERNS.to_bytes().decode()


@st.composite
def patterns(draw):
    template = draw(st.sampled_from(list(TEMPLATES.values())))
    words = st.text("abdeginosyé", min_size=3, max_size=8)
    lemmas = (draw(st.just("have") if field == "aux" else words) for field in template.fields)
    return Pattern(template.name, tuple(lemmas))


@settings(derandomize=True)
@given(
    st.dictionaries(
        patterns(), st.builds(Figures, st.floats(0.01, 1), st.integers(0, 10**6), st.booleans())
    )
)
def test_any_set_survives_its_file(figures):
    assert PatternSet.from_bytes(PatternSet(figures).to_bytes(), "file").figures == figures


def test_a_line_starts_with_notation_frequency_and_precision():
    assert TEXT.splitlines()[2].startswith("<subj> complained\t1200\t0.95\t")


def test_a_file_loads_by_its_path_or_its_folder(tmp_path):
    PATTERNS.save(tmp_path)
    assert PatternSet.load(tmp_path) == PatternSet.load(str(tmp_path / "patterns.tsv")) == PATTERNS


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r").encode("cp1252"),
        TEXT.replace("\t", ",").encode("utf-8-sig"),
        TEXT.replace("\t", ";").replace("0.95", "0,95").replace("1200", "1.200").encode(),
        TEXT.replace("0.95", "95%").replace("1200", "1,200").encode(),
        f"My review\n\n{TEXT.upper()}\t\t\t\n".encode(),
        "\n".join('"' + line.replace("\t", '","') + '"' for line in TEXT.splitlines()).encode(),
        "\n".join(
            "\t".join(["x", *line.split("\t")[::-1]]) for line in TEXT.splitlines()[1:]
        ).encode(),
    ],
)
def test_a_file_may_be_saved_by_a_spreadsheet(data):
    assert PatternSet.from_bytes(data, "file") == PATTERNS


def test_a_bare_notation_is_a_sure_subjective_pattern(pattern_set):
    assert pattern_set("<subj> complains").figures == {COMPLAINED: Figures(1.0, 0, True)}


def test_an_edited_notation_wins_over_its_old_lemmas(pattern_set):
    edited = pattern_set(TEXT.replace("<subj> complained", "<subj> grumbled"))
    assert Pattern("<subj> active-verb", ("grumble",)) in edited.figures
    assert COMPLAINED not in edited.figures


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("complained\t3\t0.9", "fits no template"),
        ("<subj> sighed\tmany\t0.9", "frequency 'many'"),
        ("<subj> sighed\t0.900\t3", "frequency '0.900'"),
        ("<subj> sighed\t3\t95", "precision '95'"),
        ("<subj> sighed\t3\tnan", "precision 'nan'"),
        ("<subj> sighed\t3\t0.9\tmaybe", "not 'maybe'"),
        ("<subj> complained\t3\t0.9", "stands above"),
    ],
)
def test_a_malformed_line_is_named_by_file_and_line(pattern_set, line, cause):
    with pytest.raises(InputError, match=rf"patterns\.tsv, line 5: .*{cause}"):
        pattern_set(TEXT + line)


def test_a_misspelt_column_is_not_ignored(pattern_set):
    with pytest.raises(InputError, match=r"line 2: .*Call it 'label'"):
        pattern_set(TEXT.replace("label", "lable"))


@pytest.mark.parametrize("data", [b"", b"# nothing\n", b"PK\x03\x04\x14\x00\x00\x00\x08\x00"])
def test_a_file_that_is_no_table_is_an_error(data):
    with pytest.raises(InputError, match="empty or is not a text table"):
        PatternSet.from_bytes(data, "file")


def test_a_newer_format_is_an_error(pattern_set):
    with pytest.raises(ModelError, match="newer release"):
        pattern_set(TEXT.replace("format 1", "format 99"))
