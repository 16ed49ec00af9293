"""Each timed system as a function that does the whole job, reading its results included."""

from collections.abc import Callable, Iterable
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_subjsense.context.encoder import Encoder

Job = Callable[[list[Any]], object]
WARM_UP = "Nothing is loaded yet. That would be a terrible way to start, she said."


def sentence_pipeline(factory: str | None = None, **config: Any) -> Language:
    """A new pipeline, with models loaded and no words cached."""
    vars(Encoder.bundled()).pop("vocabulary", None)
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    if factory:
        nlp.add_pipe(factory, config=config)
    nlp(WARM_UP)
    return nlp


def _each_sentence(nlp: Language, read: Callable[[Any], object], *, piped: bool = True) -> Job:
    def job(texts: list[str]) -> object:
        docs: Iterable[Doc] = nlp.pipe(texts) if piped else map(nlp, texts)
        return [read(sentence) for doc in docs for sentence in doc.sents]

    return job


def splitting() -> Job:
    return _each_sentence(sentence_pipeline(), len)


def our_filter(*, piped: bool = True, **config: Any) -> Job:
    nlp = sentence_pipeline("subjsense_filter", **config)
    return _each_sentence(nlp, lambda sentence: sentence._.is_subjective, piped=piped)


def spacytextblob(*, piped: bool = True) -> Job:
    import spacytextblob.spacytextblob  # noqa: F401

    nlp = sentence_pipeline("spacytextblob")
    list(nlp(WARM_UP)._.blob.sentiment)
    return _each_sentence(nlp, lambda sentence: sentence._.blob.subjectivity, piped=piped)


def asent() -> Job:
    import asent  # noqa: F401

    return _each_sentence(sentence_pipeline("asent_en_v1"), lambda s: s._.polarity.compound)


def textblob() -> Job:
    """Given its sentences for nothing, like `vader`."""
    from textblob import TextBlob

    return lambda sentences: [TextBlob(sentence).subjectivity for sentence in sentences]


def vader() -> Job:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyzer = SentimentIntensityAnalyzer()
    return lambda sentences: [analyzer.polarity_scores(sentence) for sentence in sentences]


def ours(nlp: Language, factory: str = "subjsense", *, piped: bool = True, **config: Any) -> Job:
    """On parsed Docs, with no words cached."""
    vars(Encoder.bundled()).pop("vocabulary", None)
    component = nlp.create_pipe(factory, config=config)
    component(nlp(WARM_UP))

    def job(docs: list[Doc]) -> object:
        tagged = component.pipe(docs) if piped else map(component, docs)
        if factory == "subjsense_wsd":
            return [token._.sense for doc in tagged for token in doc]
        return [([s._.voice for s in doc.sents], doc._.clues) for doc in tagged]

    return job


def lesk() -> Job:
    from nltk.wsd import lesk as nltk_lesk

    parts = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
    nltk_lesk(["bank"], "bank")
    return lambda docs: [
        nltk_lesk(words, token.lemma_, parts[token.pos_])
        for doc in docs
        for sentence in doc.sents
        for words in [[token.text for token in sentence]]
        for token in sentence
        if token.pos_ in parts
    ]


def spacy_wordnet(nlp: Language) -> Job:
    import spacy_wordnet.wordnet_annotator  # noqa: F401

    component = nlp.create_pipe("spacy_wordnet")
    component(nlp(WARM_UP))
    return lambda docs: [token._.wordnet.synsets() for doc in docs for token in component(doc)]
