"""Teaches the disambiguator a user's own sense-tagged sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from ..context.encoder import Encoder
from ..context.vocabulary import STAND_INS
from ..corpora.training import WordUse
from ..errors import InputError
from ..inventory import Inventory
from ..models import Models
from ..morphy import base_forms
from .choices import Choices
from .features import ContextReader
from .lexicon import Lexicon
from .model import WsdModel, log_prior, quantize
from .network import SENSE_SIZE, context_vectors, hidden_layer
from .tagged import TaggedText, TaggedTexts, contested, tagged_use
from .training import Lessons, Trainer

EPOCHS = 60
REHEARSALS = 200
"""Made-up contexts for each word that is taught, in which it must keep its present answers."""
REHEARSAL_WEIGHT = 10
"""How many of the user's examples a word's rehearsals are together worth."""

_REHEARSAL_SIDE = 6
_COMMON_WORDS = 5000


def learn_wsd(
    examples: Iterable[WordUse], nlp: Language, *, models: Models | None = None
) -> WsdModel:
    """Fine-tune the current model on uses whose `sense` is set.

    Only the marked words' own senses change, in their counts and their vectors.
    """
    models = models or Models()
    model, inventory, encoder = models.get(WsdModel), models.get(Inventory), models.get(Encoder)
    uses = list(examples)
    if not uses:
        raise InputError("There are no examples to learn senses from. Give at least one.")
    for use in uses:
        _check(use, inventory)
    lexicon = Lexicon(inventory, model.readings)
    ours = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory.startswith("subjs")]
    docs = nlp.pipe((use.text for use in uses), disable=ours)
    tagged = [_tagged(use, doc, inventory, lexicon) for use, doc in zip(uses, docs, strict=True)]
    tagged = contested(tagged, inventory)
    if not tagged:
        raise InputError(
            "Every marked word has only one sense, so there is nothing to learn. "
            "Mark words that have several: `subjsense senses WORD` lists them."
        )

    texts, reader = TaggedTexts(tagged, encoder.vocabulary), ContextReader(encoder)
    choices, right = texts.choices(inventory)
    counts = model.counts.copy()
    np.add.at(counts, choices.places, right)
    random = np.random.default_rng(0)
    made_up = TaggedTexts(list(_made_up(tagged, encoder, random)), encoder.vocabulary)
    # The trainer adds the prior and the context unweighted, so both carry their weights into it.
    priors = model.weights["prior"] * log_prior(counts)
    vectors = model.vectors * np.float32(model.vector_scale * model.weights["context"])
    places = made_up.choices(inventory)[0].places
    rehearsals = Lessons.of(
        made_up, reader, inventory, priors[places], REHEARSAL_WEIGHT / REHEARSALS
    )
    lessons = Lessons.join(
        [
            Lessons.of(texts, reader, inventory, priors[choices.places], 1.0),
            _answered(rehearsals, model, vectors, model.priors[places], random),
        ]
    )
    weights = model.network | {"projection": np.eye(SENSE_SIZE, dtype=np.float32)}
    trainer = Trainer(weights, vectors, random)
    trainer.train(lessons, EPOCHS, shared=False)
    learned = quantize(trainer.sense_vectors(), model.vector_scale * model.weights["context"])
    return replace(model, vectors=learned, counts=counts)


def _check(use: WordUse, inventory: Inventory) -> None:
    if not 0 <= use.start < use.end <= len(use.text) or use.text[use.start : use.end].isspace():
        raise InputError(
            f"Characters {use.start} to {use.end} of {use.text!r} are no word. "
            "Give the offsets of the word that has the sense."
        )
    if use.sense not in inventory.row_of:
        raise InputError(
            f"The sense of {use.text!r} is {use.sense!r}, not a WordNet 3.0 id such as 07519773-n. "
            "`subjsense senses WORD` lists a word's ids."
        )


def _tagged(use: WordUse, doc: Doc, inventory: Inventory, lexicon: Lexicon) -> TaggedText:
    """The use, under the entry that both the marked words and the sense belong to."""
    assert use.sense is not None
    pos, marked = use.sense[-1], use.text[use.start : use.end]
    span = doc.char_span(use.start, use.end, alignment_mode="expand") or doc[:0]
    words, lemmas = [t.lower_ for t in span], [t.lemma_.lower() for t in span]
    forms = [
        *base_forms(marked.lower(), pos),
        " ".join(lemmas),
        " ".join(lemmas[:1] + words[1:]),
        " ".join(lemmas[:1] + words[1:][-1:]),
    ]
    sense = inventory.row_of[use.sense]
    for entry in (lexicon.spelt(form, pos) for form in forms):
        if entry >= 0 and sense in inventory.senses_of(*inventory.entries[entry].split()):
            return tagged_use(doc, use, entry, (sense,))
    synonyms = ", ".join(inventory.synonyms[sense].split()).replace("_", " ")
    raise InputError(
        f"{use.sense} ({synonyms}) is not a sense of {marked!r} in {use.text!r}. "
        "`subjsense senses WORD` lists a word's ids."
    )


def _made_up(
    tagged: list[TaggedText], encoder: Encoder, random: np.random.Generator
) -> Iterator[TaggedText]:
    """Each taught word among random words, drawn about as often as running text has them."""
    taught = {text.occurrences[0].entry: text for text in tagged}
    for text in taught.values():
        found = text.occurrences[0]
        marked = text.words[found.first : found.last + 1]
        moved = found._replace(first=_REHEARSAL_SIDE, last=_REHEARSAL_SIDE + len(marked) - 1)
        ranks = _COMMON_WORDS ** random.random((REHEARSALS, 2 * _REHEARSAL_SIDE))
        for rows in (ranks.astype(int) - 1 + len(STAND_INS)).tolist():
            words = [encoder.words[row] for row in rows]
            words[_REHEARSAL_SIDE:_REHEARSAL_SIDE] = marked
            yield TaggedText(words, [0], [moved])


def _answered(
    lessons: Lessons,
    model: WsdModel,
    vectors: np.ndarray,
    priors: np.ndarray,
    random: np.random.Generator,
) -> Lessons:
    """The lessons, each with a sense drawn from the present model's probabilities as right."""
    choices = Choices(np.append(0, lessons.sizes.cumsum()), np.arange(len(lessons.sizes)))
    inputs = lessons.inputs.astype(np.float32)
    contexts = context_vectors(model.network, inputs, hidden_layer(model.network, inputs))
    scores = np.einsum("ij,ij->i", choices.spread(contexts), vectors[lessons.rows])
    scores += model.weights["prior"] * priors + random.gumbel(size=len(scores))
    right = np.zeros(len(scores), bool)
    right[choices.best(scores)] = True
    return replace(lessons, right=right)
