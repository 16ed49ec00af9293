"""Weighs the evidence for each sense of a word whose entry is known."""

from collections.abc import Iterable, Mapping

import numpy as np

from ..context.encoder import Context, Encoder
from ..context.outputs import ANYONE, USE
from ..inventory import Inventory
from ..senses.table import SUBJECTIVE, SenseTable
from .choices import Choices
from .features import ContextReader, Targets
from .model import WsdModel, vector_rows
from .network import context_vectors, hidden_layer

Evidence = dict[str, np.ndarray]
"""For each kind of evidence, one value for each of `Choices.places`."""

SUBJECTIVITY_EVIDENCE = ("kind_prior", "subjective_sense", "subjective_sentence", "subjective_use")
_SUREST_LOGIT = 4


def kind_priors(choices: Choices, priors: np.ndarray, subjective: np.ndarray) -> np.ndarray:
    """For each sense, the log of the share that its kind has in its word's prior.

    Weighed against the prior, it lets the context decide between subjective and objective, where
    SemCor's frequencies date most, and leaves the frequencies within each kind alone.
    """
    shares = choices.softmax(priors)
    kinds = (choices.spread(choices.total(shares * kind)) for kind in (subjective, ~subjective))
    return np.log(np.where(subjective, *kinds))


class Disambiguator:
    def __init__(
        self, model: WsdModel, inventory: Inventory, encoder: Encoder, table: SenseTable
    ) -> None:
        self.model = model
        self.inventory = inventory
        self._reader = ContextReader(encoder)
        self._vector_rows = vector_rows(inventory)
        every = Choices(inventory.entry_bounds, np.arange(len(inventory.entries)))
        subjective = table.labels[inventory.entry_senses] == SUBJECTIVE
        self._kind_priors = kind_priors(every, model.priors, subjective)
        # Wiebe and Mihalcea found that subjectivity helps only words with both kinds of sense.
        counts = every.total(subjective.astype(np.int32))
        has_both_kinds = every.spread((counts > 0) & (counts < every.sizes))
        self._subjectivity = table.subjectivity[inventory.entry_senses] * has_both_kinds

    def evidence(
        self, context: Context, sentence_bounds: np.ndarray, text_bounds: np.ndarray, at: Targets
    ) -> tuple[Choices, Evidence]:
        """The senses of targets that have several, and what speaks for each."""
        choices = Choices(self.inventory.entry_bounds, at.entries)
        subjectivity = self._subjectivity[choices.places]
        sentences = sentence_bounds.searchsorted(at.firsts, "right") - 1
        logits = np.array([context.sentences[sentences, ANYONE], context.words[at.firsts, USE]])
        sentence, use = choices.spread(logits.clip(-_SUREST_LOGIT, _SUREST_LOGIT).T).T
        inputs = self._reader.read(context.rows, sentence_bounds, text_bounds, at)
        return choices, {
            "prior": self.model.priors[choices.places],
            "context": self._fit(inputs, choices),
            "case": self.model.capitals[choices.places] * choices.spread(at.cases),
            "kind_prior": self._kind_priors[choices.places],
            "subjective_sense": subjectivity,
            "subjective_sentence": subjectivity * sentence,
            "subjective_use": subjectivity * use,
        }

    def _fit(self, chunks: Iterable[np.ndarray], choices: Choices) -> np.ndarray:
        """How well each sense's vector agrees with its word's context."""
        network, rows = self.model.network, self._vector_rows[choices.places]
        fit = np.empty(len(rows), np.float32)
        word = place = 0
        for inputs in chunks:
            vectors = context_vectors(network, inputs, hidden_layer(network, inputs))
            vectors = vectors.repeat(choices.sizes[word : word + len(inputs)], axis=0)
            own = slice(place, place + len(vectors))
            senses = self.model.vectors.take(rows[own], axis=0).astype(np.float32)
            np.einsum("ij,ij->i", vectors, senses, out=fit[own])
            word, place = word + len(inputs), own.stop
        return fit * np.float32(self.model.vector_scale)


def weigh(evidence: Evidence, weights: Mapping[str, float]) -> np.ndarray:
    """Each sense's score: its log probability, up to a constant for each word."""
    return np.array(list(weights.values())) @ np.array([evidence[kind] for kind in weights])
