import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_subjsense import ModelError, storage
from spacy_subjsense.inventory import Inventory
from spacy_subjsense.storage import Part, write_whole


@dataclass
class Toy(Part):
    FILE = "toy.npz"

    weights: np.ndarray
    layers: dict[str, np.ndarray]
    words: list[str]
    counts: dict[str, int]


TOY = Toy(np.arange(6, dtype=np.float16), {"a.b": np.eye(2), "c": np.ones(1)}, ["高", "a b"], {})


def contents(toy):
    layers = {name: array.tolist() for name, array in toy.layers.items()}
    return toy.weights.dtype, toy.weights.tolist(), layers, toy.words, toy.counts


def test_a_part_comes_back_as_it_was(tmp_path):
    TOY.save(tmp_path / "new")
    [file] = (tmp_path / "new").iterdir()
    assert contents(Toy.from_bytes(file.read_bytes(), "toy")) == contents(TOY)
    assert file.read_bytes() == TOY.to_bytes()


def test_damage_to_any_byte_is_noticed_or_harmless():
    data = TOY.to_bytes()
    for place in range(len(data)):
        for flip in (0x01, 0x80):
            damaged = bytes([*data[:place], data[place] ^ flip, *data[place + 1 :]])
            try:
                toy = Toy.from_bytes(damaged, "toy.npz")
            except ModelError as error:
                assert "toy.npz is damaged" in str(error)
            else:
                assert contents(toy) == contents(TOY)


@settings(derandomize=True)
@given(st.binary() | st.integers(0, len(TOY.to_bytes()) - 1).map(lambda n: TOY.to_bytes()[:n]))
def test_other_bytes_are_refused(data):
    with pytest.raises(ModelError, match="damaged"):
        Toy.from_bytes(data, "toy.npz")


def test_another_part_is_refused():
    with pytest.raises(ModelError, match="damaged"):
        Inventory.from_bytes(TOY.to_bytes(), "wordnet.npz")


def test_a_pickle_is_never_loaded():
    file = io.BytesIO()
    with np.load(io.BytesIO(TOY.to_bytes())) as archive:
        np.savez(file, **{**archive, "weights": np.array([{}], object)})
    with pytest.raises(ModelError, match="damaged"):
        Toy.from_bytes(file.getvalue(), "toy.npz")


def test_a_newer_format_is_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(storage, "FORMAT", storage.FORMAT + 1)
        data = TOY.to_bytes()
    with pytest.raises(ModelError, match=r"toy\.npz has format version.*Upgrade"):
        Toy.from_bytes(data, "toy.npz")


def test_a_bundled_part_loads_once_and_a_missing_one_is_named():
    assert Inventory.bundled() is Inventory.bundled()
    with pytest.raises(ModelError, match=r"toy\.npz is missing. Reinstall"):
        Toy.bundled()


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken"):
        write_whole(tmp_path / "taken", b"data")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_writers_do_not_mix_their_bytes(tmp_path):
    versions = [bytes([n]) * 100_000 for n in range(40)]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(write_whole, [tmp_path / "file"] * 40, versions))
    [file] = tmp_path.iterdir()
    assert file.read_bytes() in versions
