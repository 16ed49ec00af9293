"""Trains the teacher, has it score raw text, and distils it into the context encoder."""

from functools import cache, partial

import numpy as np

from ..context import examples, student, teacher, transfer, word_list
from ..context.encoder import Encoder
from ..context.transfer import Scored
from ..context.vocabulary import Vocabulary
from .parsing import raw_sentences
from .workspace import Workspace

EPOCHS, POLISHING_EPOCHS, OWN_REPEATS = 6, 2, 5
LABELLED_SHARDS, RAW_SHARDS = 4, 12


@cache
def trained_teacher(space: Workspace) -> teacher.Transformer:
    passes = [
        partial(examples.first_pass, space.data),
        partial(examples.second_pass, space.data, space.written),
    ]
    weights = space.cached("teacher", lambda: teacher.train_teacher(passes).state_dict())
    model = teacher.Transformer()
    model.load_state_dict(weights)
    return teacher.quantized(model)


@cache
def labelled(space: Workspace) -> list[examples.Example]:
    return examples.first_pass(space.data) + examples.second_pass(space.data, space.written)


def _score(space: Workspace, texts: list[str]) -> Scored:
    texts = [text for text in texts if text.strip()]
    words, starts = transfer.split_words(texts)
    sentence_logits, word_logits = teacher.score(trained_teacher(space), texts, starts)
    bounds = np.cumsum([0, *map(len, starts)])
    flat = np.concatenate(word_logits, dtype=np.float16)
    return Scored(texts, words, np.concatenate(starts), bounds, sentence_logits, flat)


def scored_labelled(space: Workspace, shard: int) -> Scored:
    """One of `LABELLED_SHARDS` parts of the labelled texts. Processes can share the work."""

    def build() -> Scored:
        texts = list(dict.fromkeys(example.text for example in labelled(space)))
        return _score(space, texts[shard::LABELLED_SHARDS])

    return space.cached(f"scored-labelled-{shard}", build)


def scored_raw(space: Workspace, shard: int) -> Scored:
    """One of `RAW_SHARDS` random parts of the unlabelled texts."""

    def choose() -> list[str]:
        seen = {example.text for example in labelled(space)}
        texts = transfer.unlabelled_texts(raw_sentences(space), space.data)
        return [text for text in dict.fromkeys(texts) if text not in seen]

    return space.cached(
        f"scored-raw-{shard}",
        lambda: _score(space, space.cached("unlabelled", choose)[shard::RAW_SHARDS]),
    )


def all_scored(space: Workspace) -> tuple[list[Scored], list[Scored]]:
    return (
        [scored_labelled(space, shard) for shard in range(LABELLED_SHARDS)],
        [scored_raw(space, shard) for shard in range(RAW_SHARDS)],
    )


def table_words(space: Workspace) -> list[str]:
    def build() -> list[str]:
        raw, _ = transfer.split_words([text for text, _ in raw_sentences(space)])
        known, _ = transfer.split_words([example.text for example in labelled(space)])
        return word_list.choose_words(raw, known, space.data / "lexicons")

    return space.cached("words", build)


def word_features(space: Workspace) -> np.ndarray:
    words = table_words(space)
    general = space.cached("words-general", lambda: word_list.general_features(words))
    loaded = space.cached(
        "words-teacher", lambda: word_list.teacher_features(words, trained_teacher(space))
    )
    return np.concatenate((general, loaded), axis=1)


def lessons(space: Workspace, parts: list[Scored]) -> student.Lessons:
    code = cache(Vocabulary(table_words(space)).code)
    adjectives = transfer.context_dependent_forms(space.data)
    wanted = [transfer.targets(part, labelled(space), adjectives) for part in parts]
    return student.Lessons(
        np.array([code(word) for part in parts for word in part.words]),
        np.cumsum(np.concatenate([[0], *(np.diff(part.bounds) for part in parts)])),
        *map(np.concatenate, zip(*wanted, strict=True)),
    )


def own_texts(space: Workspace, known: list[Scored]) -> list[Scored]:
    """The project's sentences and word uses: short, and written to be hard for word lists."""
    own = {e.text for e in examples.written(space.written) if not np.isnan(e.writer)}
    return [part.only(own) for part in known]


def rebuild(space: Workspace) -> None:
    known, raw = all_scored(space)

    def distil() -> bytes:
        taught = lessons(space, known + raw)
        return student.distil(
            table_words(space), word_features(space), taught, epochs=EPOCHS
        ).to_bytes()

    encoder = Encoder.from_bytes(space.cached("encoder", distil), "in the cache")
    taught = lessons(space, known + raw + own_texts(space, known) * OWN_REPEATS)
    space.bundle(student.polish(encoder, taught, epochs=POLISHING_EPOCHS))
