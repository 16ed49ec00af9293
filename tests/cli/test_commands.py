import csv
import json
from pathlib import Path

import pytest

from spacy_subjsense import get_sense

OPINION, FACT = "This is a stupid and awful plan.", "The box holds 12 eggs."


def test_tag_writes_json_lines_with_the_users_columns(run):
    Path("a.csv").write_text(f"id,voice,text\n7,alto,{OPINION} {FACT}\n")
    status, out, _ = run("tag a.csv")
    first, second = map(json.loads, out.splitlines())
    assert status == 0
    assert (first["file"], first["line"], first["id"]) == ("a.csv", 2, "7")
    assert (first["voice"], first["input_voice"], second["voice"]) == (
        "writer",
        "alto",
        "objective",
    )
    assert {clue["text"] for clue in first["clues"]} & {"stupid", "awful"}


def test_a_bad_record_is_named_and_the_rest_are_written(run):
    Path("a.jsonl").write_text('{"text": "=1+1 is a sum."}\n{oops\n{"text": "Next.", "id": 2}\n')
    status, _, err = run("tag a.jsonl --no-parse -o out.csv")
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["sentence"], row["id"]) for row in csv.DictReader(file)]
    assert (status, rows) == (3, [("'=1+1 is a sum.", ""), ("Next.", "2")])
    assert "a.jsonl:2:" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tag a.csv -o out.jsonl", "'id', 'words'"),
        ("view a.csv -o out.html", "'id', 'words'"),
        ("tag a.csv -o out.spacy", "'id', 'words'"),
        ("tag a.csv -o ./a.csv", "also an input"),
        ("filter b.txt --overrides c.txt -o c.txt", "also an input"),
        ("tag absent.txt", "no such file"),
        ("tag b.txt -o out.xlsx", "--to"),
        ("tag b.txt -o absent/out.csv", "does not exist"),
        ("tag b.txt --threshold 50", "between 0 and 1"),
        ("tag b.txt --processes 0", "processes"),
        ("tag b.txt --encoding klingon", "not an encoding"),
        ("filter b.txt --confidence 80", "between 0 and 1"),
        ("evaluate a.csv --text-column words", "--label-column"),
        ("learn sentences a.csv -o b.txt", "not a folder"),
        ("senses xyzzyx", "has no 'xyzzyx'"),
    ],
)
def test_a_failure_names_its_cause_and_changes_no_file(run, line, cause):
    files = {"a.csv": "id,words\n1,Good\n", "b.txt": FACT, "c.txt": "word eggs objective"}
    for name, content in files.items():
        Path(name).write_text(content)
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert cause in err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_check_lists_opinions_by_line_and_ignores_code(run):
    Path("a.md").write_text(f"{FACT}\n\n```\n{OPINION}\n```\n\n{OPINION}\n")
    Path("b.md").write_text(f"{FACT}\n\n```\n{OPINION}\n```\n")
    status, out, _ = run("filter --check a.md")
    assert (status, out.count("\n")) == (1, 1)
    assert out.startswith(f"a.md:7: {OPINION}")
    assert run("filter --check b.md") == (0, "", "")


def test_overrides_reach_the_filter(run):
    Path("a.txt").write_text(FACT)
    Path("mine").write_text("word eggs subjective")
    assert run("filter a.txt").out == ""
    assert run("filter a.txt --overrides mine").out == f"{FACT}\n"


def test_the_terminal_view_passes_no_control_characters(run):
    Path("a.txt").write_text(f"{OPINION} [bold]Box \x1b]0;title\x07 \x9b2J.")
    out = run("tag a.txt --no-parse --to pretty").out
    assert OPINION in out
    assert "[bold]" in out
    assert not set(out) & set("\x1b\x07\x9b")


def test_senses_are_explained(run):
    assert "07519773-n  subjective" in run("senses alarm --pos n").out
    sense = json.loads(run("senses 07519773-n --json").out)
    assert "dismay" in sense["lemmas"]
    assert {"hypernym", "word-family"} <= {other["relation"] for other in sense["neighbours"]}


def test_evaluate_shows_the_worst_error(run):
    Path("a.tsv").write_text(f"sentence\tlabel\n{OPINION}\tOBJ\n{FACT}\tOBJ\nI love it!\tSUBJ\n")
    assert "a.tsv:2: labelled objective" in run("evaluate a.tsv --no-parse").out
    assert json.loads(run("evaluate a.tsv --no-parse --json").out)["scores"]["precision"] == 0.5


def test_learning_builds_on_what_the_folder_holds(run):
    Path("a.csv").write_text("Sense,Label\n07519773-n,OBJ\n123,OBJ\n")
    Path("b.csv").write_text("sense,label\n02694426-n,negative\n")
    status, _, err = run("learn senses a.csv -o mine")
    assert status == 3
    assert "a.csv:3: '123'" in err
    assert run("learn senses b.csv -o mine").status == 0
    assert get_sense("07519773-n", models="mine").label == "objective"
    assert get_sense("02694426-n", models="mine").label == "subjective"


def test_learning_from_another_folder_brings_its_parts(run):
    rows = [
        f"Sample {n} was {w}.,{label}"
        for n in range(15)
        for w, label in (("amber", 1), ("blue", 0))
    ]
    Path("a.csv").write_text("\n".join(["text,label", *rows]))
    Path("b.csv").write_text("sense,label\n07519773-n,objective\n")
    run("learn senses b.csv -o first")
    assert run("learn sentences a.csv --models first -o second").status == 0
    assert get_sense("07519773-n", models="second").label == "objective"
    before, after = (
        json.loads(run(f"evaluate a.csv --no-parse --json {option}").out)["scores"]["f1"]
        for option in ("", "--models second")
    )
    assert after > before
