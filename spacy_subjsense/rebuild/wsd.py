"""Trains the disambiguator on SemCor, WordNet's glosses and model-written uses."""

from dataclasses import replace
from functools import cache

import numpy as np
import spacy
from spacy.lang.en import English
from spacy.tokens import DocBin

from ..batch import Batch
from ..context.encoder import Encoder
from ..corpora.training import held_out, read_word_uses
from ..inventory import Inventory
from ..senses.relations import Relations
from ..senses.table import SUBJECTIVE, SenseTable
from ..wsd import fitting, glosses, semcor, sources
from ..wsd.evidence import Disambiguator, kind_priors
from ..wsd.features import ContextReader
from ..wsd.model import WsdModel, log_prior, quantize
from ..wsd.network import Weights
from ..wsd.phrases import PhraseFinder, openings
from ..wsd.tagged import TaggedText, TaggedTexts, contested
from ..wsd.training import Lessons, train_afresh
from .glosses import gloss_embeddings
from .parsing import parsed
from .workspace import Workspace

EPOCHS = 8
REPEATS = {
    "semcor": 0.9,
    "sense-uses": 1.0,
    "word-uses": 1.3,
    "examples": 1.0,
    "paraphrases": 0.4,
    "definitions": 0.4,
    "mentions": 0.5,
}
"""How often an epoch teaches an occurrence from each source."""
WITH_PRIOR = ("semcor", "mentions", "word-uses")
"""The other sources use every sense equally often."""
IMPORTANCE = {"semcor": 1.0, "sense-uses": 1.0, "word-uses": 8.0}
"""In the weights' fit. The modern sentences are few, and the right kind of sense matters most."""


@cache
def semcor_texts(space: Workspace) -> list[semcor.SemcorText]:
    def build() -> list[semcor.SemcorText]:
        keys = semcor.read_sense_keys(space.data, Inventory.bundled())
        return list(semcor.read_semcor(space.data, keys))

    return space.cached("wsd-semcor", build)


def tagged_semcor(space: Workspace) -> list[tuple[semcor.SemcorText, Batch]]:
    def build() -> bytes:
        texts = [document.text for document in semcor_texts(space)]
        return semcor.tag_texts(texts, spacy.load("en_core_web_sm"))

    docs = DocBin().from_bytes(space.cached("wsd-semcor-tags", build)).get_docs(English().vocab)
    return [(text, Batch([doc])) for text, doc in zip(semcor_texts(space), docs, strict=True)]


@cache
def split_sources(space: Workspace) -> dict[str, tuple[list[TaggedText], list[TaggedText]]]:
    """The texts to train on and the texts held out, of the sources that have both."""
    inventory = Inventory.bundled()
    documents = semcor_texts(space)
    spared = [d.name for d in documents if held_out(d.name) and not d.verbs_only][::2]
    uses = read_word_uses(space.written / "word_uses")
    docs = parsed(space, "wsd-word-uses", [[use.text] for use in uses])
    by_sense = space.cached("wsd-sense-uses", lambda: [*sources.sense_uses(space.data, inventory)])
    by_kind = sources.uses_of_a_kind(uses, docs, inventory, SenseTable.bundled())
    marked = {
        "semcor": [(d.name in spared, d.text) for d in documents],
        "sense-uses": [(held_out(text), tagged) for text, tagged in by_sense],
        "word-uses": [(held_out(text), tagged) for text, tagged in by_kind],
    }
    return {
        source: (
            contested((text for held, text in texts if not held), inventory),
            contested((text for held, text in texts if held), inventory),
        )
        for source, texts in marked.items()
    }


def priors(source: str, texts: TaggedTexts) -> np.ndarray:
    inventory = Inventory.bundled()
    if source == "semcor":
        return sources.left_out_priors(texts, inventory)
    places = texts.choices(inventory)[0].places
    return log_prior(sources.sense_counts(inventory))[places] * (source in WITH_PRIOR)


def lessons(source: str, tagged: list[TaggedText]) -> Lessons:
    encoder = Encoder.bundled()
    texts = TaggedTexts(tagged, encoder.vocabulary)
    repeats = REPEATS[source] * sources.thinned(texts)
    reader = ContextReader(encoder)
    return Lessons.of(texts, reader, Inventory.bundled(), priors(source, texts), repeats)


def trained_vectors(space: Workspace) -> tuple[Weights, np.ndarray]:
    inventory = Inventory.bundled()
    links = cache(lambda: glosses.neighbours(Relations.bundled()))

    def gloss_texts() -> dict[str, list[TaggedText]]:
        found = vars(glosses.read_gloss_texts(links(), inventory))
        return {source: contested(texts, inventory) for source, texts in found.items()}

    def descriptions() -> np.ndarray:
        return glosses.describe_senses(gloss_embeddings(space), links(), inventory)

    texts = {source: taught for source, (taught, _) in split_sources(space).items()}
    texts |= space.cached("wsd-gloss-texts", gloss_texts)
    taught = Lessons.join([lessons(source, tagged) for source, tagged in texts.items()])
    return train_afresh(taught, space.cached("wsd-descriptions", descriptions), EPOCHS)


def expressions_and_readings(space: Workspace) -> tuple[dict[str, float], dict[str, str]]:
    inventory, documents = Inventory.bundled(), tagged_semcor(space)
    matcher = PhraseFinder(inventory, openings(inventory))
    matches = [m for pair in documents for m in fitting.labelled_matches(*pair, inventory, matcher)]
    return fitting.fit_expressions(matches), fitting.fit_readings(documents, inventory)


def trial(model: WsdModel, tagged: list[TaggedText]) -> fitting.Trial:
    """The model's evidence on held-out texts."""
    inventory, encoder = Inventory.bundled(), Encoder.bundled()
    texts = TaggedTexts(tagged, encoder.vocabulary)
    choices, evidence = Disambiguator(model, inventory, encoder, SenseTable.bundled()).evidence(
        encoder.read(texts.codes, texts.sentence_bounds),
        texts.sentence_bounds,
        texts.text_bounds,
        texts.targets,
    )
    return fitting.Trial(choices, evidence, texts.choices(inventory)[1])


def tuning_trials(space: Workspace, model: WsdModel) -> list[fitting.Trial]:
    """Half of the held-out sentences, so that the other half can measure the result."""
    subjective = SenseTable.bundled().labels[Inventory.bundled().entry_senses] == SUBJECTIVE
    trials = []
    for source, (_, held) in split_sources(space).items():
        tagged = held if source == "semcor" else held[::2]
        choices, evidence, right, _ = trial(model, tagged)
        evidence["prior"] = own = priors(source, TaggedTexts(tagged, Encoder.bundled().vocabulary))
        evidence["kind_prior"] = kind_priors(choices, own, subjective[choices.places])
        evidence["kind_prior"] *= source in WITH_PRIOR
        trials.append(fitting.Trial(choices, evidence, right, IMPORTANCE[source]))
    return trials


def unweighted(space: Workspace, network: Weights, vectors: np.ndarray) -> WsdModel:
    inventory = Inventory.bundled()
    expressions, readings = space.cached("wsd-expressions", lambda: expressions_and_readings(space))
    names, proper_nouns = space.cached("wsd-names", lambda: glosses.person_names(inventory))
    scale = float(np.abs(vectors).max() / 127)
    return WsdModel(
        network=network,
        vectors=quantize(vectors, scale),
        vector_scale=scale,
        counts=sources.sense_counts(inventory),
        capitals=glosses.capitals(inventory),
        weights={},
        openings=openings(inventory),
        expressions=expressions,
        readings=readings,
        names=names,
        proper_nouns=proper_nouns,
    )


def rebuild(space: Workspace) -> None:
    # The vectors need only the encoder's general word vectors; the weights need its networks.
    model = unweighted(space, *space.cached("wsd-vectors", lambda: trained_vectors(space)))
    trials = tuning_trials(space, model)
    space.bundle(replace(model, weights=fitting.fit_weights(trials, list(trials[0].evidence))))
