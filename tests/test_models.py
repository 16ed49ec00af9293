from dataclasses import dataclass

import pytest

from spacy_subjsense import ModelError, SetupError
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.models import ENCODER_FAMILY, PART_FILES, Models
from spacy_subjsense.storage import BUNDLED, Part


@dataclass
class Free(Part):
    FILE = "senses.npz"
    name: str


@dataclass
class Tied(Part):
    FILE = "sentences.npz"
    name: str


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_every_part_is_bundled():
    assert set(PART_FILES) <= names(BUNDLED)


def test_a_folders_parts_replace_only_their_own_kind(tmp_path):
    Models().save_learned(Free("mine"), tmp_path)
    assert names(tmp_path) == {Free.FILE}
    models = Models.from_folder(tmp_path)
    (tmp_path / Free.FILE).unlink()
    assert models.get(Free) == Free("mine")
    assert models.get(Free) is models.get(Free)
    assert models.get(Inventory) is Inventory.bundled()


def test_a_tied_part_brings_the_encoders_family_and_keeps_the_rest(tmp_path):
    Models().save_learned(Free("first"), tmp_path)
    Models().save_learned(Tied("second"), tmp_path)
    Models().save_learned(Tied("third"), tmp_path)
    assert names(tmp_path) == {*ENCODER_FAMILY, Free.FILE}
    models = Models.from_folder(tmp_path)
    assert (models.get(Free).name, models.get(Tied).name) == ("first", "third")
    assert models.files["encoder.npz"] == (BUNDLED / "encoder.npz").read_bytes()


def test_a_new_folder_gets_the_parts_that_were_learned_on_top_of(tmp_path):
    Models({Free.FILE: Free("earlier").to_bytes()}).save_learned(Tied("later"), tmp_path)
    assert Models.from_folder(tmp_path).get(Free) == Free("earlier")


def test_parts_of_two_encoders_are_not_mixed(tmp_path):
    (tmp_path / "encoder.npz").write_bytes(b"another encoder")
    with pytest.raises(ModelError, match="another encoder"):
        Models().save_learned(Tied("mine"), tmp_path)
    assert names(tmp_path) == {"encoder.npz"}
    Models.from_folder(tmp_path).save_learned(Tied("mine"), tmp_path)
    assert (tmp_path / "encoder.npz").read_bytes() == b"another encoder"


def test_a_wrong_folder_is_refused(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ModelError, match="holds none of"):
        Models.from_folder(tmp_path)
    for path in ("missing", "notes.txt"):
        with pytest.raises(SetupError, match=r"is not a folder.*subjsense learn"):
            Models.from_folder(tmp_path / path)
