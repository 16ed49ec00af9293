"""The senses stage: each chosen sense's label, each use's subjectivity, and the sense clues."""

import numpy as np

from ..batch import Batch
from ..context.encoder import Context
from ..findings import SUBJECTIVE_USE, Candidates, Finding, Uses
from ..inventory import Inventory
from ..models import Models
from ..overrides import POLAR, Overrides, forced
from .table import LABELS, POLARITY_NAMES, SenseTable
from .uses import UseModel, use_features


class SenseStage:
    def __init__(self, models: Models, overrides: Overrides) -> None:
        table = models.get(SenseTable)
        self._ids = Inventory.bundled().ids
        self._model = models.get(UseModel)
        self._overrides = overrides
        # The extra last item answers for row -1, a word with no sense.
        self._labels = np.array([*LABELS, None])[np.append(table.labels, len(LABELS))]
        self._polarities = np.array(POLARITY_NAMES)[np.append(table.polarities, 0)]
        self._scores = np.append(table.subjectivity, 0).astype(np.float32)
        self._overridden = {Inventory.bundled().row_of[s]: v for s, v in overrides.senses.items()}
        for row, value in self._overridden.items():
            is_subjective = value != "objective"
            self._labels[row] = "subjective" if is_subjective else "objective"
            self._scores[row] = is_subjective
            if value != "subjective":
                self._polarities[row] = value if value in POLAR else None

    def __call__(
        self, batch: Batch, context: Context, candidates: Candidates
    ) -> tuple[Uses, list[Finding]]:
        features = use_features(context, batch.sentence_of, candidates, self._scores)
        # The words of an expression are used together, so they share the highest score.
        subjectivity = np.zeros(len(batch))
        np.maximum.at(subjectivity, candidates.leaders, self._model.subjectivity(features))
        senses = candidates.senses[:, 0]
        uses = Uses(senses, self._labels[senses].tolist(), subjectivity[candidates.leaders])

        lasts = np.arange(len(batch))
        np.maximum.at(lasts, candidates.leaders, np.arange(len(batch)))
        is_leader = candidates.leaders == np.arange(len(batch))
        entries = self._entries(batch, senses, is_leader, lasts)
        is_clue = is_leader & (uses.subjectivity >= SUBJECTIVE_USE)
        for entry in entries:
            uses.subjectivity[entry.words] = entry.score
            is_clue[candidates.leaders[entry.words]] = False
        leaders = is_clue.nonzero()[0].tolist()
        return uses, entries + [self._clue(range(w, lasts.item(w) + 1), uses) for w in leaders]

    def polarities(self, uses: Uses) -> list[str | None]:
        """The polarity of each word's chosen sense."""
        return self._polarities[uses.senses].tolist()

    def _clue(self, words: range, uses: Uses) -> Finding:
        row, score = uses.senses.item(words.start), uses.subjectivity.item(words.start)
        if uses.labels[words.start] in (None, "objective"):
            # The chosen sense is no reason here: it is the context that speaks.
            return Finding(words, "context", "", score)
        return Finding(words, "sense", self._ids[row], score, self._polarities[row])

    def _entries(
        self, batch: Batch, senses: np.ndarray, is_leader: np.ndarray, lasts: np.ndarray
    ) -> list[Finding]:
        """The clues and vetoes from a user's entries. A word's entry wins over its sense's."""
        entries = self._overrides.find_words(batch)
        if self._overridden:
            taken = {word for entry in entries for word in entry.words}
            for word in (is_leader & np.isin(senses, list(self._overridden))).nonzero()[0].tolist():
                if word not in taken:
                    row, words = senses.item(word), range(word, lasts.item(word) + 1)
                    entries.append(forced(words, "sense", self._ids[row], self._overridden[row]))
        return entries
