"""Builds the polarity models by the paper's steps: seeds, similarity, raw text, then the SVMs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from spacy.tokens import Doc

from ..corpora.training import held_out
from ..models import Models
from ..polarity import classifier, training
from ..polarity.bootstrapping import Sighting, bootstrap, sightings
from ..polarity.chinese.text import ChineseText
from ..polarity.english.text import LEMMAS
from ..polarity.extraction import extract_collocations
from ..polarity.features import extract
from ..polarity.learn import read_texts
from ..polarity.model import PolarityModel
from ..polarity.shifts import SIGNS
from ..polarity.text import Text, Use
from ..polarity.widening import widen_collocations, widen_orientations
from . import polarity_corpora as corpora
from . import polarity_lexicons as lexicons
from .polarity_corpora import Excerpt
from .workspace import Workspace


@dataclass(frozen=True)
class Corpus:
    lang: str
    excerpts: list[Excerpt]
    docs: list[Doc]

    @classmethod
    def parse(cls, space: Workspace, lang: str, *sources: list[Excerpt]) -> "Corpus":
        docs = [doc for source in sources for doc in corpora.parse(space, lang, source)]
        return cls(lang, [excerpt for source in sources for excerpt in source], docs)

    def texts(self, model: PolarityModel) -> Iterator[tuple[Text, Sequence[Excerpt]]]:
        done = 0
        for text in read_texts(self.docs, self.lang, model, Models()):
            yield text, self.excerpts[done : (done := done + len(text.batch.docs))]

    def marked_uses(self, model: PolarityModel) -> Iterator[tuple[Text, Use | None, Excerpt]]:
        """Each excerpt with the use at its mark, or None where no use was found there."""
        for text, excerpts in self.texts(model):
            batch = text.batch
            marks = [len(excerpt.before) + excerpt.end - 1 for excerpt in excerpts]
            found: dict[int, Use] = {}
            for use in text.uses():
                doc = batch.doc_of[use.words.start]
                if (
                    batch.char_starts[use.words.start]
                    <= marks[doc]
                    < batch.char_ends[use.words[-1]]
                ):
                    found.setdefault(doc, use)
            yield from ((text, found.get(n), excerpt) for n, excerpt in enumerate(excerpts))


def rebuild(space: Workspace) -> None:
    for lang in ("en", "zh"):
        space.bundle(build(space, lang))


def build(space: Workspace, lang: str) -> PolarityModel:
    labelled = labelled_corpus(space, lang)
    raw = raw_corpus(space, lang)
    model, collocations = learn_tables(space, raw)
    examples = make_examples(labelled, model)
    return training.train(model, examples, training.choose_features(examples, collocations))


def labelled_corpus(space: Workspace, lang: str) -> Corpus:
    written = corpora.read_written(space.written / f"adjectives/{lang}.tsv")
    if lang == "zh":
        diaasq = corpora.read_diaasq(space.data, _longest_first(ChineseText.DIRECTIONS))
        return Corpus.parse(space, lang, written, diaasq)
    forms = corpora.adjective_forms(space.data)
    return Corpus.parse(
        space,
        lang,
        corpora.read_adjectives(space.data / "adjectives.jsonl.gz"),
        written,
        corpora.read_dmaste(space.data / "dmaste.jsonl.gz", forms),
    )


def _longest_first(words: Sequence[str] | dict[str, int]) -> list[str]:
    return sorted(words, key=len, reverse=True)


def raw_corpus(space: Workspace, lang: str) -> Corpus:
    """There is no open raw Chinese text, so the labelled text serves, without its labels."""
    if lang == "zh":
        return labelled_corpus(space, lang)
    forms = corpora.adjective_forms(space.data)
    return Corpus.parse(space, lang, corpora.sample_raw(space.data, forms))


def learn_tables(space: Workspace, raw: Corpus) -> tuple[PolarityModel, set[str]]:
    """The model with its three tables of collocations, and the extracted collocations' features."""
    model = lexicons.english(space) if raw.lang == "en" else lexicons.chinese(space)
    seen: list[Sighting] = []
    sentences = []
    for text, excerpts in raw.texts(model):
        seen += sightings(text, [e.stars and (e.stars - 3) / 2 for e in excerpts])
        sentences += [text.terms[sentence.start : sentence.stop] for sentence in text.sentences]
    if raw.lang == "en":
        similar = pieces = lexicons.english_similarity()
        lemmas = LEMMAS
    else:
        targets = [sighting.keys[-1].split(" ", 1)[1] for sighting in seen]
        similar = lexicons.chinese_similarity([*targets, *model.orientations])
        pieces = lexicons.characters
        lemmas = {adjective: adjective for adjective in ChineseText.DIRECTIONS}
    widened = widen_collocations(model.seeds, similar)
    model = replace(
        model,
        guesses=widen_orientations(model.orientations, pieces),
        similar=widened,
        learned=bootstrap(seen, widened | model.seeds),
    )
    return model, training.collocation_features(extract_collocations(sentences, lemmas), lemmas)


def make_examples(corpus: Corpus, model: PolarityModel) -> training.Examples:
    found = [(text, use, excerpt) for text, use, excerpt in corpus.marked_uses(model) if use]
    excerpts = [excerpt for _, _, excerpt in found]
    return training.Examples(
        features=[extract(text, use) for text, use, _ in found],
        vectors=np.concatenate([classifier.target_vectors(text, [use]) for text, use, _ in found]),
        encoder=np.concatenate([classifier.encoder_scores(text, [use]) for text, use, _ in found]),
        signs=np.array([SIGNS[excerpt.polarity or ""] for excerpt in excerpts]),
        groups=np.unique([excerpt.text for excerpt in excerpts], return_inverse=True)[1],
        shows_sidedness=np.array([e.source in ("adjectives", "written") for e in excerpts]),
        calibrates=np.array([corpus.lang != "en" or _is_new_to_encoder(e) for e in excerpts]),
    )


def _is_new_to_encoder(excerpt: Excerpt) -> bool:
    if excerpt.source in ("adjectives", "written"):
        return held_out(excerpt.text)
    return excerpt.source == "dmaste"
