import json

import dask
import dask.bag as db
import dask.dataframe as dd
import pandas as pd
import pytest
import spacy

from spacy_subjsense import InputError, to_rows
from spacy_subjsense.distributed import tag, write_jsonl, write_parquet
from spacy_subjsense.distributed.shipping import Shipment
from spacy_subjsense.distributed.tagging import ROW_TYPES

pytestmark = pytest.mark.filterwarnings("ignore:Sending large graph")


@pytest.fixture
def records(paragraphs):
    return [{"id": number, "text": text} for number, text in enumerate(paragraphs)]


@pytest.fixture
def here():
    with dask.config.set(scheduler="synchronous"):
        yield


def assert_serial(rows, nlp, records):
    pairs = [(record["text"], {"id": record["id"]}) for record in records]
    serial = list(to_rows(nlp.pipe(pairs, as_tuples=True)))
    assert len(rows) == len(serial) > len(records)
    for row, wanted in zip(rows, serial, strict=True):
        del wanted["doc"]
        assert {name: row[name] for name in wanted} == pytest.approx(wanted, abs=1e-4)


def read_jsonl(folder):
    files = sorted(folder.glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def test_a_worker_killed_while_writing_loses_and_doubles_nothing(death, nlp, records, tmp_path):
    def die_midway(row):
        if row["id"] == 7:
            death()
        return row

    rows = tag(db.from_sequence(records, partition_size=2), nlp)
    write_jsonl(rows.map(die_midway), tmp_path / "out")
    assert_serial(read_jsonl(tmp_path / "out"), nlp, records)
    assert (tmp_path / "out/_SUCCESS").exists()


def test_a_dataframe_reaches_parquet_past_a_killed_worker(death, filter_nlp, records, tmp_path):
    def die_midway(frame):
        if (frame["id"] == 7).any():
            death()
        return frame

    rows = tag(dd.from_pandas(pd.DataFrame(records), npartitions=6), filter_nlp)
    write_parquet(rows.map_partitions(die_midway, meta=rows._meta), tmp_path / "out")
    assert_serial(pd.read_parquet(tmp_path / "out").to_dict("records"), filter_nlp, records)


def test_each_worker_loads_the_pipeline_once(client, filter_nlp, records):
    def loads():
        from spacy_subjsense.distributed.shipping import _load

        return _load.cache_info().misses

    client.wait_for_workers(2)
    before = client.run(loads)
    rows = tag(db.from_sequence(records, partition_size=1), filter_nlp).compute()
    assert {row["partition"] for row in rows} == set(range(len(records)))
    assert max(count - before[worker] for worker, count in client.run(loads).items()) == 1


def test_settings_and_overrides_travel_with_the_pipeline(client, tmp_path):
    file = tmp_path / "overrides.txt"
    file.write_text("word filter negative")
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("subjsense_filter", config={"overrides": str(file), "writer_threshold": 0.0})
    file.unlink()
    [row] = tag(db.from_sequence(["It comes with a filter."]), nlp).compute()
    assert (row["voice"], row["polarity"]) == ("writer", "negative")


def test_threads_share_a_pipeline_that_is_given_by_its_folder(filter_nlp, records, tmp_path):
    filter_nlp.to_disk(tmp_path)
    rows = tag(db.from_sequence(records, partition_size=1), tmp_path).compute(scheduler="threads")
    assert_serial(rows, filter_nlp, records)
    assert list(rows[0]) == [*ROW_TYPES, "id"]


def test_columns_keep_their_types_and_empty_cells_give_no_rows(here, filter_nlp, tmp_path):
    frame = pd.DataFrame(
        {
            "body": [None, "", "It rained. How awful!", " "],
            "voice": pd.array([1, 2, None, 4], "Int64"),
        },
        index=pd.Index([10, 20, 30, 40], name="key"),
    )
    rows = tag(dd.from_pandas(frame, npartitions=2), filter_nlp, column="body")
    found = rows.compute()
    assert found["sentence"].tolist() == ["It rained.", "How awful!"]
    assert found["input_voice"].dtype == "Int64"
    write_parquet(rows, tmp_path / "parquet")
    write_jsonl(rows, tmp_path / "jsonl")
    assert pd.read_parquet(tmp_path / "parquet")["key"].tolist() == [30, 30]
    assert [(r["key"], r["input_voice"]) for r in read_jsonl(tmp_path / "jsonl")] == [
        (30, None)
    ] * 2


def test_a_bag_needs_types_for_parquet(here, filter_nlp, tmp_path):
    corpus = [{"text": ""}, {"text": "Fine."}, {"text": "Bad.", "stars": 1.5}]
    rows = tag(db.from_sequence(corpus, partition_size=1), filter_nlp)
    with pytest.raises(InputError, match=r"type for the fields \['stars'\]"):
        write_parquet(rows, tmp_path / "untyped")
    assert not (tmp_path / "untyped/_SUCCESS").exists()
    write_parquet(rows, tmp_path / "typed", types={"stars": "Float64"})
    write_jsonl(rows, tmp_path / "jsonl")
    assert [row.get("stars") for row in read_jsonl(tmp_path / "jsonl")] == [None, 1.5]
    assert pd.read_parquet(tmp_path / "typed")["stars"].tolist() == [pd.NA, 1.5]


@pytest.mark.parametrize("write", [write_jsonl, write_parquet])
def test_a_folder_with_files_is_refused(here, filter_nlp, tmp_path, write):
    (tmp_path / "part.9.jsonl").write_text("mine")
    with pytest.raises(InputError, match="is not empty"):
        write(tag(db.from_sequence(["Fine."]), filter_nlp), tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"body": "Fine."}, "no column 'text', only 'body'"),
        (["a", "list"], "Record 1 of partition 0 holds list"),
        ("x" * 1_000_001, "Record 1 of partition 0 has 1,000,001 characters"),
    ],
    ids=["column", "type", "length"],
)
def test_a_bad_record_is_named(here, filter_nlp, record, message):
    with pytest.raises(InputError, match=message):
        tag(db.from_sequence(["Fine.", record], npartitions=1), filter_nlp).compute()


def test_a_wrong_corpus_is_refused_before_any_work(filter_nlp):
    frame = pd.DataFrame({"body": ["Fine."]})
    with pytest.raises(InputError, match="Dask bag or DataFrame"):
        tag(frame, filter_nlp)
    with pytest.raises(InputError, match="only 'body'"):
        tag(dd.from_pandas(frame), filter_nlp)


def test_a_worker_keeps_no_lemmas_of_past_partitions(parser):
    with Shipment.of(parser).opened() as copy:
        copy("The zorblatts arrived.")
        assert copy.get_pipe("lemmatizer").cache
    assert not copy.get_pipe("lemmatizer").cache
