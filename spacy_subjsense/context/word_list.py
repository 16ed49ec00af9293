"""Chooses the words of the word table, and their pretrained features. Needs the `train` extra."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from rich.progress import track
from sklearn.decomposition import PCA

from ..inventory import Inventory
from ..senses.word_lists import read_hu_liu, read_vader
from .pretrained import GLOSS_ENCODER, embed
from .teacher import Transformer, batches_by_length
from .vocabulary import STAND_INS, normalize

GENERAL_FEATURES, TEACHER_FEATURES = 256, 128
EMOJI = (*range(0x2600, 0x27C0), *range(0x1F300, 0x1F650), *range(0x1F900, 0x1FA00))


def choose_words(raw: Iterable[str], labelled: Iterable[str], lexicons: Path) -> list[str]:
    """Common words first, then the opinion words, verbs and adjectives that the text lacks."""
    counts: Counter[str] = Counter()
    lower_case = set()
    for word, count in (Counter(raw) + Counter(labelled) + Counter(labelled)).items():
        counts[normalize(word)] += count
        if word.islower():
            lower_case.add(normalize(word))
    entries = [entry.split() for entry in Inventory.bundled().entries]
    lemmas = {lemma for lemma, _ in entries}
    common = [
        word
        for word, count in counts.most_common()
        if word
        and count >= (1 if word in lemmas else 3 if word in lower_case else 8)
        and (count >= 150 or not re.search(r"\d", word))
    ]
    opinion_words = map(str.lower, [*read_hu_liu(lexicons), *read_vader(lexicons)])
    others = [lemma for lemma, pos in entries if pos != "n" and lemma.isalpha()]
    emoji = [chr(point) for point in EMOJI if unicodedata.name(chr(point), "")]
    return list(dict.fromkeys([*STAND_INS, *common, *opinion_words, *others, *emoji]))


def _spelt_out(word: str) -> str:
    is_emoji = len(word) == 1 and ord(word) in EMOJI
    return unicodedata.name(word, word).lower() if is_emoji else word.strip("<>") or word


def general_features(words: Sequence[str]) -> np.ndarray:
    return _reduce(embed([_spelt_out(word) for word in words], GLOSS_ENCODER), GENERAL_FEATURES)


def teacher_features(words: Sequence[str], teacher: Transformer) -> np.ndarray:
    """The teacher's state for each word alone, which knows how loaded even a rare word is."""
    pieces = [ids for ids, _ in teacher.split([f" {_spelt_out(word)}" for word in words])]
    states = np.empty((len(words), teacher.encoder.config.hidden_size), np.float32)
    with torch.inference_mode():
        for rows in track(batches_by_length(list(map(len, pieces)), 1536), "Reading words"):
            inputs = teacher.tokenizer.pad(
                {"input_ids": [pieces[row] for row in rows]}, return_tensors="pt"
            )
            states[rows] = teacher.encoder(**inputs).last_hidden_state[:, 1].float().numpy()
    return _reduce(states, TEACHER_FEATURES)


def _reduce(vectors: np.ndarray, size: int) -> np.ndarray:
    """Principal components, half whitened so that the first few do not drown the rest."""
    reduced = PCA(size, svd_solver="covariance_eigh").fit_transform(vectors.astype(np.float32))
    reduced /= np.sqrt(reduced.std(0))
    return (reduced / reduced.std() * 0.5).astype(np.float16)
