"""Learns from users' files into a models folder: what `subjsense learn` does.

Each method learns on top of `models`, or else of the parts that `out` already holds, or else of
the bundled models. It returns a sentence that says what was learned.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeVar

from .corpora import labelled
from .corpora.inputs import Paths, Reading, find_files, read_documents
from .corpora.labelled import Labelled, read_labelled
from .corpora.outputs import check_apart
from .corpora.record import TEXT_COLUMNS, Record
from .errors import InputError
from .models import PART_FILES, Models
from .pipeline import load_parser
from .storage import Part
from .workers import batches

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

S = TypeVar("S", bound=Sized)

SHOWN = 8


@dataclass(frozen=True, kw_only=True)
class Learner:
    out: str | Path
    models: str | Path | None = None
    spacy_model: str = "en_core_web_sm"
    label_column: str | None = None
    reading: Reading = Reading()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        out = Path(self.out).expanduser().absolute()
        existing = next(path for path in (out, *out.parents) if path.exists())
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise InputError(f"{existing} is not a folder that can be written. Choose another.")

    def senses(self, paths: Paths) -> str:
        """From a table of `sense` ids and `label`s."""
        from .senses.learn import learn_senses

        seeds: dict[str, str] = {}
        names = (*labelled.SENSE_COLUMNS, "id")
        for record, label in self._read(paths, labelled.sense_label, texts=names):
            with self._naming(record):
                sense = _sense_id(record.text)
                if seeds.setdefault(sense, label) != label:
                    raise InputError(f"{sense} is {seeds[sense]} above. Keep one of the two.")
        self._save(learn_senses(_some(seeds), models=self._base))
        return f"Relabelled WordNet's senses from {len(seeds):,} seeds."

    def wsd(self, paths: Paths) -> str:
        """From a table of `text`s with one *marked* word, and that word's `sense` id."""
        from .corpora.training import marked_use
        from .wsd.learn import learn_wsd

        uses = []
        for record, sense in self._read(paths, _sense_id, labelled.SENSE_COLUMNS):
            with self._naming(record):
                uses.append(marked_use(record.prose().text, sense=sense))
        nlp, models = load_parser(self.spacy_model), Models.from_folder(self._base)
        self._save(learn_wsd(_some(uses), nlp, models=models))
        return f"Learned word senses from {len(uses):,} examples."

    def sentences(self, paths: Paths) -> str:
        """From a table of `text`s and `label`s."""
        from .sentences.learn import learn_sentences

        read = self._read(paths, labelled.sentence_label)
        examples = [(record.prose().text, label) for record, label in read]
        self._save(learn_sentences(_some(examples), models=self._base))
        return f"Learned the verdict from {len(examples):,} sentences."

    def patterns(
        self, paths: Paths, *, clues: str | Path | None = None, replace: bool = False, **limits: Any
    ) -> str:
        """From unlabelled text, or with a `label_column`, from labelled sentences.

        `limits` are `rounds`, `min_frequency` and `min_precision`.
        """
        from .patterns.clues import Clues
        from .patterns.learn import learn_patterns
        from .patterns.pattern_set import PatternSet

        files = find_files(paths, self.reading)
        if (saved := Path(self.out, PatternSet.FILE).expanduser()).exists():
            check_apart(saved.stat(), f"The output {saved}", files)
        models, nlp = Models.from_folder(self._base), load_parser(self.spacy_model)
        settings = {"clues": Clues.load(clues) if clues else None, "models": models, **limits}
        if self.label_column:
            examples = _some(self._read(files, labelled.sentence_label))
            docs = _parsed(nlp, (record for record, _ in examples))
            pairs = zip(docs, (label != "objective" for _, label in examples), strict=True)
            learned = learn_patterns(labelled=pairs, extend=False, progress=False, **settings)
        else:
            with _spooled(nlp, read_documents(files, self.reading)) as reread:
                learned = learn_patterns(reread, extend=False, progress=False, **settings)
        kept = learned if replace else models.get(PatternSet).extended_by(learned)
        self._save(kept)
        return f"Learned {len(learned):,} patterns, which makes {len(kept):,} in all."

    def collocations(self, paths: Paths, *, stars: bool = False) -> str:
        """From unlabelled reviews, or with `stars`, from a table that has their ratings too."""
        from .polarity.learn import learn_collocations

        nlp, ratings = load_parser(self.spacy_model), None
        if stars or self.label_column:
            rated = self._read(paths, labelled.stars, labelled.STAR_COLUMNS)
            records, ratings = [record for record, _ in rated], [value for _, value in rated]
        else:
            records = list(read_documents(paths, self.reading))
        docs, models = _parsed(nlp, _some(records)), Models.from_folder(self._base)
        learned = learn_collocations(docs, stars=ratings, lang=str(nlp.lang), models=models)
        self._save(learned)
        strongest = sorted(learned.adapted.items(), key=lambda item: -abs(item[1]))[:SHOWN]
        shown = ", ".join(f"{name} {strength:+.2f}" for name, strength in strongest)
        if not shown:
            return "No collocation here departs from the model. More text may show some."
        return f"Learned {len(learned.adapted):,} collocations. The strongest: {shown}."

    @property
    def _base(self) -> str | Path | None:
        has_parts = any(Path(self.out, name).expanduser().is_file() for name in PART_FILES)
        return self.models or (self.out if has_parts else None)

    def _save(self, part: Part) -> None:
        Models.from_folder(self._base).save_learned(part, self.out)

    def _read(
        self,
        paths: Paths,
        parse: Callable[[Any], Any],
        names: Sequence[str] = labelled.LABEL_COLUMNS,
        texts: Sequence[str] = TEXT_COLUMNS,
    ) -> list[Labelled]:
        names = [self.label_column] if self.label_column else names
        return list(read_labelled(paths, parse, names, reading=self.reading, text_columns=texts))

    @contextmanager
    def _naming(self, record: Record) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.reading.on_error(InputError(f"{record.file}:{record.line}: {error}"))


def _some(examples: S) -> S:
    if not examples:
        raise InputError("There is nothing to learn from. Check the files.")
    return examples


def _sense_id(cell: Any) -> str:
    from .senses.lookup import get_sense

    return get_sense(cell).id


def _parsed(nlp: "Language", records: Iterable[Record]) -> Iterator["Doc"]:
    from .documents import annotate

    return (item.doc for batch in batches(records) for item in annotate(nlp, batch))


@contextmanager
def _spooled(nlp: "Language", records: Iterable[Record]) -> Iterator[Callable[[], Iterator["Doc"]]]:
    """Parse once, on the first pass, and read the Docs back from disk on later ones."""
    from spacy.tokens import DocBin

    with TemporaryDirectory(prefix="subjsense-") as folder:
        files: list[Path] = []
        unread = batches(records)

        def docs() -> Iterator["Doc"]:
            for file in files:
                yield from DocBin().from_disk(file).get_docs(nlp.vocab)
            for batch in unread:
                parsed = list(_parsed(nlp, batch))
                files.append(Path(folder, f"{len(files)}.spacy"))
                DocBin(docs=parsed).to_disk(files[-1])
                yield from parsed

        yield docs
