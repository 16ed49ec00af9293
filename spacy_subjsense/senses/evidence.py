"""What the bundled classifier's second step knows of a sense, beside its gloss scores."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from spacy.lang.en.stop_words import STOP_WORDS

from ..inventory import PARTS_OF_SPEECH
from .glossary import Glossary


class Evidence:
    """Features from word lists, and from the other senses of a sense's lemmas and defining words.

    The scores of related senses are left out: weighing those is the cut's job.
    """

    def __init__(
        self,
        glossary: Glossary,
        word_lists: Sequence[Mapping[str, float]],
        rated_senses: Mapping[str, float],
    ) -> None:
        """The lists and the rated senses give polarities from -1 to 1."""
        definitions = [[w for w in words if w not in STOP_WORDS] for words in glossary.definitions]
        monosemous = [glossary.monosemous(row) for row in range(len(glossary))]
        words = CountVectorizer(analyzer=list, binary=True, dtype=np.float32)
        lemmas = words.fit_transform(glossary.lemmas)
        self._senses_of_words = normalize(lemmas.T, "l1")
        self._words = [normalize(lemmas, "l1"), normalize(words.transform(definitions), "l1")]
        texts = glossary.lemmas, monosemous, definitions, glossary.examples
        ratings = np.array([rated_senses.get(sense, np.nan) for sense in glossary.ids])
        self._fixed = np.column_stack(
            [
                *(_listed(text, word_list) for text in texts for word_list in word_lists),
                *_signs(np.nan_to_num(ratings)),
                ratings == 0,
                *([sense[-1] == pos for sense in glossary.ids] for pos in PARTS_OF_SPEECH),
            ]
        )

    def features(self, scores: np.ndarray) -> np.ndarray:
        """One row a synset, given one fold's gloss scores."""
        share = scores[:, :1].clip(0, 1)
        joint = np.hstack([share, share * scores[:, 1:]])
        of_words = self._senses_of_words @ joint
        blocks = [scores, joint, *(words @ of_words for words in self._words), self._fixed]
        return np.hstack(blocks, dtype=np.float32)


def _listed(texts: Sequence[Sequence[str]], polarities: Mapping[str, float]) -> np.ndarray:
    """Each text's positive and negative words, damped for long texts."""
    counts = CountVectorizer(analyzer=list, vocabulary=list(polarities)).transform(texts)
    totals = counts @ np.column_stack(_signs(np.array(list(polarities.values()))))
    return totals / np.sqrt([[len(text) or 1] for text in texts])


def _signs(polarities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return polarities.clip(min=0), (-polarities).clip(min=0)
