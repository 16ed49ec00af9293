import subprocess
import sys

import pytest
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

TOKEN = ("sense", "sense_label", "subjectivity", "is_subjective", "context_polarity")
SENTENCE = ("subjectivity", "is_subjective", "writer_subjectivity", "voice")


def _results(item):
    """Every public value of a Doc or of whole sentences, with places counted from its start."""
    span = item[:] if isinstance(item, Doc) else item

    def place(words):
        return None if words is None else f"{words.start - span.start} {words.text}"

    found = {f"{t.i - span.start} {t.text} {name}": t._.get(name) for t in span for name in TOKEN}
    for sentence in span.sents if len(span) else ():
        found |= {f"{place(sentence)} {name}.": sentence._.get(name) for name in SENTENCE}
    for number, clue in enumerate(item._.clues):
        found[f"clue {number} score"] = clue.score
        places = [place(words) for words in (clue.span, clue.holder, clue.target, *clue.sources)]
        found[f"clue {number}"] = str([clue.kind, clue.evidence, clue.polarity, clue.voice, places])
    return found


@pytest.fixture(scope="session")
def assert_same():
    """Compares two lists of tagged Docs or sentences: scores to 1e-4, the rest exactly."""

    def compare(found, wanted, *, groups=True):
        for one, other in zip(found, wanted, strict=True):
            ours, theirs = _results(one), _results(other)
            assert list(ours) == list(theirs)
            for name, value in ours.items():
                assert value == theirs[name] or value == pytest.approx(theirs[name], abs=1e-4), name
            if groups:
                marked = [
                    [(s.start, s.end, s.label_) for s in d.spans["subjsense"]] for d in (one, other)
                ]
                assert marked[0] == marked[1]

    return compare


@pytest.fixture(scope="session")
def texts(paragraphs):
    odd = ["", " \n ", "🎉😡", "Awful", "\n\nShe gave up on the\nhard disk.  It was  awful!\n\n"]
    return [*paragraphs[:6], *odd, *paragraphs[6:]]


@pytest.fixture(scope="session")
def tagged(nlp, texts):
    """The reference: one `nlp(text)` call for each text. Tests must not change these Docs."""
    return [nlp(text) for text in texts]


@pytest.fixture
def in_new_interpreter(texts, tmp_path):
    """Runs code that turns `texts` into `docs`, in `tmp_path`, and gives those Docs."""

    def run(code):
        script = (
            "import spacy\n"
            "if __name__ == '__main__':\n"
            f"    texts = {texts!r}\n"
            + "".join(f"    {line.strip()}\n" for line in code.splitlines())
            + "    spacy.tokens.DocBin(docs=docs, store_user_data=True).to_disk('docs.spacy')\n"
        )
        (tmp_path / "script.py").write_text(script, "utf-8")
        subprocess.run([sys.executable, "script.py"], cwd=tmp_path, check=True, timeout=600)
        return list(DocBin().from_disk(tmp_path / "docs.spacy").get_docs(Vocab()))

    return run
