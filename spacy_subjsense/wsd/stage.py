"""Picks each word's WordNet senses from its tag, its lemma and the words around it."""

from collections.abc import Sequence

import numpy as np
from spacy import attrs

from ..batch import Batch
from ..context.encoder import Context, Encoder
from ..findings import CANDIDATES, Candidates
from ..inventory import Inventory
from ..models import Models
from ..senses.table import SenseTable
from .domains import domain_bonus
from .evidence import Disambiguator, weigh
from .expressions import likely_expressions
from .features import Targets
from .lexicon import NO_ENTRY, PROPER_NOUN, Lexicon, reading_tags
from .model import WsdModel
from .names import ProperNouns
from .phrases import PhraseFinder


class WsdStage:
    def __init__(self, models: Models, domains: Sequence[str] = ()) -> None:
        self._model = model = models.get(WsdModel)
        self._inventory = inventory = models.get(Inventory)
        self._lexicon = Lexicon(inventory, model.readings)
        self._proper_nouns = ProperNouns(self._lexicon, model.names, model.proper_nouns)
        self._phrases = PhraseFinder(inventory, model.openings)
        self._disambiguator = Disambiguator(
            model, inventory, models.get(Encoder), models.get(SenseTable)
        )
        self._bonus = domain_bonus(domains, inventory) if domains else None

    def __call__(self, batch: Batch, context: Context) -> Candidates:
        targets, leaders = self.targets(batch)
        senses = np.full((len(batch), CANDIDATES), -1, np.int32)
        probabilities = np.zeros(senses.shape, np.float32)
        bounds = self._inventory.entry_bounds
        first_places = bounds[targets.entries]
        senses[targets.firsts, 0] = self._inventory.entry_senses[first_places]
        probabilities[targets.firsts, 0] = 1

        ambiguous = targets[bounds[targets.entries + 1] - first_places > 1]
        if len(ambiguous.entries):
            choices, evidence = self._disambiguator.evidence(
                context, batch.bounds, np.array(batch.doc_bounds), ambiguous
            )
            rows = self._inventory.entry_senses[choices.places]
            scores = weigh(evidence, self._model.weights)
            if self._bonus is not None:
                scores += self._bonus[rows]
            shares = choices.softmax(scores)
            kept = choices.ranks < CANDIDATES
            best = choices.best_first(shares)[kept]
            cells = choices.spread(ambiguous.firsts)[kept], choices.ranks[kept]
            senses[cells], probabilities[cells] = rows[best], shares[best]
        return Candidates(senses.take(leaders, 0), probabilities.take(leaders, 0), leaders)

    def targets(self, batch: Batch) -> tuple[Targets, np.ndarray]:
        """The words and expressions that WordNet has, and each word's leader."""
        found = map(self._lexicon.entry, batch.lowers, batch.lemmas, batch.pos, reading_tags(batch))
        entries = np.fromiter(found, np.int64, len(batch))
        cases = -(batch.orths == batch.column(attrs.LOWER)).astype(np.int8)
        proper = (entries == PROPER_NOUN).nonzero()[0].tolist()
        if proper:
            entries[proper], cases[proper] = np.array(
                list(self._proper_nouns.entries(batch, proper))
            ).T

        leaders, lasts = np.arange(len(batch)), np.arange(len(batch))
        matches, weights = self._phrases.matches(batch), self._model.expressions
        for match in likely_expressions(batch, matches, self._inventory.entries, weights):
            first = match.words[0]
            for word in match.words:
                entries[word], leaders[word] = NO_ENTRY, first
            entries[first] = match.entry
            lasts[first] = first if match.gap else match.words[-1]
        firsts = (entries != NO_ENTRY).nonzero()[0]
        return Targets(firsts, lasts[firsts], entries[firsts], cases[firsts]), leaders
