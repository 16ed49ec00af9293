"""What only a real process shows: pipes, signals, terminals and imports."""

import os
import signal
import subprocess
import sys
import time

import pytest

COMMAND = [sys.executable, "-m", "spacy_subjsense"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
ROWS = b'{"text": "This is a stupid and awful plan."}\n' * 40_000

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "spacy_subjsense.cli.tag" in imported
    assert not imported & {"spacy", "numpy", "rich", "jinja2", "openpyxl", "markdown_it"}


def test_a_pipe_is_utf_8_in_any_locale():
    plain = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command, text = [*COMMAND, "filter", "--threshold", "0"], "The café’s\nopen.".encode()
    done = subprocess.run(command, input=text, capture_output=True, env=plain, check=True)
    assert done.stdout.decode() == "The café’s open.\n"


@posix
def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "a.jsonl").write_bytes(ROWS)
    with subprocess.Popen([*COMMAND, "tag", tmp_path, "--no-parse", "-q"], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_leaves_no_output_and_no_traceback(tmp_path, number, status):
    command = [*COMMAND, "tag", "--no-parse", "-o", tmp_path / "out.jsonl", "--processes", "2"]
    with subprocess.Popen(
        command,
        **PIPES,
        start_new_session=True,
        # A job in a shell's background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(ROWS)
        process.stdin.flush()
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            assert process.poll() is None
            time.sleep(0.05)
        os.killpg(process.pid, number)
        assert process.wait(60) == status
        assert b"Traceback" not in process.stderr.read()
    assert not list(tmp_path.iterdir())


@posix
def test_a_terminal_gets_the_highlighted_view():
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    command, text = [*COMMAND, "tag", "--no-parse"], b"This is an awful plan."
    subprocess.run(command, input=text, stdout=terminal, env=environment, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb", 0) as shown:
        out = shown.read(10_000)
    assert b"\x1b[" in out
    assert b"{" not in out
