"""Runs the manual's examples, page by page, in a folder that holds `corpus_examples`."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^( *)```(python|console)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
MANUAL = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]
PAGES = [page for page in MANUAL if BLOCK.search(page.read_text("utf-8"))]


def commands(block):
    """The lines of a console block that call `subjsense`, and the exit status of each."""
    lines = block.replace("\\\n", " ").splitlines()
    if any(line.startswith("$ ") for line in lines):
        lines = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
    for line in lines:
        if re.search(r"(^|\| *)subjsense ", line):
            status = re.search(r"# exits (\d+)", line)
            yield line, int(status[1]) if status else 0


def run_command(line, status):
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", line],
        env={**os.environ, "PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    closed_pipe = result.returncode == 141 and "| head" in line
    assert result.returncode == status or closed_pipe, f"{line}\n{result.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "corpus_examples", tmp_path / "corpus_examples")
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    names = {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        indent, language, code = block.groups()
        code = re.sub(f"(?m)^{indent}", "", code)
        if language == "python":
            # The padding makes a traceback point at the page's own line.
            padding = "\n" * text.count("\n", 0, block.start(3))
            exec(compile(padding + code, str(page), "exec"), names)
        else:
            for line, status in commands(code):
                run_command(line, status)


def test_commands_are_told_from_their_output():
    block = (
        "$ pip install .\n"
        "$ subjsense filter --check a.md  # exits 1\n"
        "subjsense found 2 opinions\n"
        "$ cat a.md | subjsense \\\n tag\n"
    )
    assert list(commands(block)) == [
        ("subjsense filter --check a.md  # exits 1", 1),
        ("cat a.md | subjsense   tag", 0),
    ]


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
