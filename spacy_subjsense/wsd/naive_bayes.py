"""Wiebe and Mihalcea's (2006) disambiguator for one word, with and without subjectivity."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.naive_bayes import MultinomialNB
from spacy.lang.en.stop_words import STOP_WORDS

LOCAL_WORDS = 3
"""The paper's local context: this many words each side, and their parts of speech."""
KEYWORDS, FEWEST_MENTIONS = 5, 3
"""Its topical context: the top five words that occur at least three times with a sense."""
SMOOTHING = 0.1


class Instance(NamedTuple):
    """One use of the word: its sentence in lower case, and its place there."""

    words: Sequence[str]
    tags: Sequence[str]
    position: int
    subjective: bool
    """What a sentence classifier says of the sentence."""


def local_features(instance: Instance) -> list[str]:
    start = max(instance.position - LOCAL_WORDS, 0)
    stop = min(instance.position + LOCAL_WORDS + 1, len(instance.words))
    return [
        f"{kind} {place - instance.position} {values[place]}"
        for kind, values in (("word", instance.words), ("tag", instance.tags))
        for place in range(start, stop)
    ]


def keywords(instances: Sequence[Instance], senses: Sequence[Hashable]) -> set[str]:
    mentions: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for instance, sense in zip(instances, senses, strict=True):
        target = instance.words[instance.position]
        mentions[sense].update(
            word
            for word in instance.words
            if word.isalpha() and word not in STOP_WORDS and word != target
        )
    return {
        word
        for counts in mentions.values()
        for word, count in counts.most_common(KEYWORDS)
        if count >= FEWEST_MENTIONS
    }


class NaiveBayesWsd:
    """A classifier trained on the sense-tagged instances of one word."""

    def __init__(
        self, instances: Sequence[Instance], senses: Sequence[str], *, subjectivity_aware: bool
    ) -> None:
        self._subjectivity_aware = subjectivity_aware
        self._keywords = keywords(instances, senses)
        self._vectorizer = DictVectorizer()
        features = self._vectorizer.fit_transform(map(self._features, instances))
        self._classifier = MultinomialNB(alpha=SMOOTHING).fit(features, senses)

    def predict(self, instances: Sequence[Instance]) -> list[str]:
        features = self._vectorizer.transform(map(self._features, instances))
        return self._classifier.predict(features).tolist()

    def _features(self, instance: Instance) -> dict[str, int]:
        names = local_features(instance)
        names += [f"keyword {word}" for word in self._keywords.intersection(instance.words)]
        if self._subjectivity_aware:
            names.append("subjective" if instance.subjective else "objective")
        return dict.fromkeys(names, 1)
