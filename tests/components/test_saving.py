"""A saved pipeline carries the user's models and overrides with it."""

import dataclasses
import pickle
import shutil
import subprocess
import sys

import numpy as np
import pytest
import spacy
import srsly

from spacy_subjsense import ModelError, SetupError
from spacy_subjsense.senses.table import LABELS, SenseTable

TEXT = "A ferry will cross the harbour."


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    """A pipeline with settings of its own, whose models folder and overrides file are gone."""
    folder = tmp_path_factory.mktemp("mine")
    table = SenseTable.bundled()
    labels = np.full_like(table.labels, LABELS.index("both"))
    dataclasses.replace(table, labels=labels).save(folder / "models")
    (folder / "overrides.txt").write_text("word ferry negative\n")
    nlp = spacy.load("en_core_web_sm")
    files = {"models": str(folder / "models"), "overrides": str(folder / "overrides.txt")}
    nlp.add_pipe("subjsense", config={**files, "threshold": 0.3})
    shutil.rmtree(folder)
    return nlp


@pytest.fixture(scope="module")
def expected(adapted, texts):
    return list(adapted.pipe(texts))


@pytest.fixture(scope="module")
def saved(adapted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    adapted.to_disk(folder)
    return folder


@pytest.fixture
def small(tmp_path):
    """The folder of a saved filter."""
    (tmp_path / "old.txt").write_text("word ferry negative")
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("subjsense_filter", name="ours", config={"overrides": str(tmp_path / "old.txt")})
    nlp.to_disk(tmp_path / "small")
    return tmp_path / "small"


def test_the_users_files_take_effect(adapted, nlp):
    assert [(n(TEXT)[5]._.sense_label, n(TEXT)[1]._.is_subjective) for n in (nlp, adapted)] == [
        ("objective", False),
        ("both", True),
    ]


def test_to_disk_and_load_in_a_new_interpreter(saved, in_new_interpreter, expected, assert_same):
    assert_same(in_new_interpreter(f"docs = spacy.load({str(saved)!r}).pipe(texts)"), expected)


def test_a_loaded_pipeline_saves_again(saved, texts, expected, assert_same, tmp_path):
    spacy.load(saved).to_disk(tmp_path)
    assert_same(spacy.load(tmp_path).pipe(texts), expected)


def test_to_bytes(adapted, texts, expected, assert_same):
    nlp = spacy.util.load_model_from_config(adapted.config).from_bytes(adapted.to_bytes())
    assert_same(nlp.pipe(texts), expected)


def test_pickling(adapted, parser, texts, expected, assert_same):
    component = pickle.loads(pickle.dumps(adapted.get_pipe("subjsense")))
    assert_same(component.pipe(parser.pipe(texts)), expected)


def test_sourcing_from_another_pipeline(adapted, texts, expected, assert_same):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("subjsense", source=adapted)
    assert_same(
        spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes()).pipe(texts),
        expected,
    )


def test_spacy_package(saved, in_new_interpreter, expected, assert_same, tmp_path):
    command = [sys.executable, "-m", "spacy", "package", saved, tmp_path, "--name", "mine"]
    subprocess.run([*command, "--version", "1.0.0", "--build", "none"], check=True)
    meta = srsly.read_json(tmp_path / "en_mine-1.0.0/meta.json")
    assert any(
        name.replace("_", "-").startswith("spacy-subjsense") for name in meta["requirements"]
    )
    docs = in_new_interpreter(
        """import shutil, sys
        shutil.copy("en_mine-1.0.0/meta.json", "en_mine-1.0.0/en_mine")
        sys.path.append("en_mine-1.0.0")
        import en_mine
        docs = en_mine.load().pipe(texts)"""
    )
    assert_same(docs, expected)


def test_the_saved_copy_wins_over_a_file_that_has_changed(small, tmp_path):
    (tmp_path / "old.txt").write_text("word harbour negative")
    assert [clue.evidence for clue in spacy.load(small)(TEXT)._.clues] == ["ferry"]


def test_another_path_given_to_load_wins_over_the_saved_copy(small, tmp_path):
    new = tmp_path / "new.txt"
    new.write_text("word harbour negative")
    nlp = spacy.load(small, config={"components.ours.overrides": str(new)})
    assert [clue.evidence for clue in nlp(TEXT)._.clues] == ["harbour"]
    nlp.to_disk(tmp_path / "again")
    new.unlink()
    assert [c.evidence for c in spacy.load(tmp_path / "again")(TEXT)._.clues] == ["harbour"]


def test_a_config_without_saved_data_reads_its_files(small, tmp_path):
    config = spacy.util.load_config(small / "config.cfg")
    assert spacy.util.load_model_from_config(config)(TEXT)[:]._.is_subjective
    (tmp_path / "old.txt").unlink()
    with pytest.raises(SetupError, match="does not exist"):
        spacy.util.load_model_from_config(config)(TEXT)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: srsly.msgpack_dumps({"format": 1}), "damaged"),
        (lambda data: srsly.msgpack_dumps([1]), "damaged"),
        (lambda data: srsly.msgpack_dumps({"format": 2}), "newer release.*Upgrade"),
    ],
)
def test_a_damaged_or_newer_component_is_refused(small, change, message):
    file = small / "ours/subjsense.msgpack"
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(ModelError, match=f"saved ours component.*{message}"):
        spacy.load(small)


def test_a_missing_file_is_named(small):
    shutil.rmtree(small / "ours")
    with pytest.raises(ModelError, match=r"lacks .*subjsense\.msgpack"):
        spacy.load(small)


def test_a_damaged_model_is_named(parser, tagger, tmp_path):
    (tmp_path / "senses.npz").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(ModelError, match=r"senses\.npz is damaged.*learn it again"):
        tagger(models=str(tmp_path))(parser(TEXT))
