"""The command line's throughput, peak memory, gain from a second process, and time for --help.

Every figure is of a whole process, start-up included. Run it on a quiet machine with two cores.
"""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from spacy_subjsense.corpora.training import read_jsonl

from . import arguments

COMMAND = (sys.executable, "-m", "spacy_subjsense")
# The peer only runs the same pipeline: it cleans no text, and reads and writes no results.
PEER = """
import json, sys
from spacy_subjsense.pipeline import Pipeline
nlp = Pipeline(parse=sys.argv[2] == "--parse").load()
with open(sys.argv[1], encoding="utf-8") as lines:
    for doc in nlp.pipe(json.loads(line)["text"] for line in lines):
        pass
"""
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(*command: object) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, env={**os.environ, **ONE_THREAD}
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} failed with status {process.returncode}.")
    peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak)


def write_corpus(data: Path, path: Path, megabytes: float) -> Path:
    # A child's peak memory starts from its parent's, so the texts stay out of this process.
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_write_corpus, data, path, megabytes).result()


def _write_corpus(data: Path, path: Path, megabytes: float) -> Path:
    """Real texts over and over. Each gains new words, as a real vocabulary keeps growing."""
    files = sorted((data / "train/raw").glob("*.jsonl.gz"))
    texts = [doc["text"][:20_000] for file in files for doc in read_jsonl(file)]
    Random(0).shuffle(texts)
    new_words = (f"item{number:x}" for number in count())
    with path.open("w", encoding="utf-8") as file:
        size = 0
        for number, text in enumerate(cycle(texts)):
            words = " ".join(next(new_words) for _ in range(1 + len(text) // 1000))
            size += file.write(json.dumps({"id": number, "text": f"{text} See {words}."}) + "\n")
            if size >= megabytes * 1e6:
                break
    return path


def report(name: str, figure: float, floor: str, detail: str) -> None:
    print(f"{name:<44} {figure:5.2f}  ({floor})  {detail}", flush=True)


def main() -> None:
    parser = arguments.parser(__doc__)
    parser.add_argument("--megabytes", type=float, default=20, help="for the filter")
    parser.add_argument("--parsed-megabytes", type=float, default=2, help="for the full pipeline")
    options = parser.parse_args()

    quickest = min(measure(*COMMAND, "--help").seconds for _ in range(5))
    report("--help, seconds", quickest, "at most 0.5", "the best of five")
    with TemporaryDirectory() as folder:
        sizes = {"--no-parse": options.megabytes, "--parse": options.parsed_megabytes}
        for mode, megabytes in sizes.items():
            corpus = write_corpus(options.data, Path(folder, "corpus.jsonl"), megabytes)
            tag = (*COMMAND, "tag", corpus, mode, "--quiet")
            peer, one = measure(sys.executable, "-c", PEER, corpus, mode), measure(*tag)
            two = measure(*tag, "--processes", 2)
            report(
                f"tag {mode}: throughput against nlp.pipe",
                peer.cpu_seconds / one.cpu_seconds,
                "at least 0.8",
                f"{megabytes:g} MB in {one.cpu_seconds:.1f} s and {peer.cpu_seconds:.1f} s of CPU",
            )
            detail = f"{two.seconds:.1f} s and {one.seconds:.1f} s"
            gain = one.seconds / two.seconds
            report(f"tag {mode}: two processes against one", gain, "at least 1.6", detail)
            if mode == "--no-parse":
                write_corpus(options.data, corpus, 10 * megabytes)
                large = measure(*tag)
                report(
                    f"tag {mode}: peak memory, ten times the file",
                    large.megabytes / one.megabytes,
                    "at most 1.2",
                    f"{large.megabytes:.0f} MB and {one.megabytes:.0f} MB",
                )


if __name__ == "__main__":
    main()
