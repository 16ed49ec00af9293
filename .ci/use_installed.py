"""Checks an installed copy against the checkout whose path is the only argument."""

import subprocess
import sys
from importlib.metadata import distribution

import spacy

tracked = subprocess.check_output(
    ["git", "ls-files", "spacy_subjsense"], cwd=sys.argv[1], text=True
)
installed = {path.as_posix() for path in distribution("spacy-subjsense").files}
missing = set(tracked.splitlines()) - installed
assert not missing, f"Add these to options.package_data in setup.cfg: {sorted(missing)}"

# Nothing imports spacy_subjsense here: spaCy has to find it by its entry points.
nlp = spacy.load("en_core_web_sm")
nlp.add_pipe("subjsense")
doc = nlp("The bridge opened in 1932. The whole deal is absurd.")
assert [sentence._.voice for sentence in doc.sents] == ["objective", "writer"]
assert doc._.clues
