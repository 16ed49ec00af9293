"""Reads the all-words sets of Raganato et al. (2017)."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from spacy_subjsense.wsd.semcor import SenseKeys, occurrence, split_token
from spacy_subjsense.wsd.tagged import TaggedText

PENN_TOKENS = {"``": '"', "''": '"', "-LRB-": "(", "-RRB-": ")"}
_CLOSING = re.compile(r"[-.,;:!?%)]|n't|'(s|re|ve|ll|d|m)?")


class AllWords(NamedTuple):
    texts: list[TaggedText]
    sets: list[str]
    """For each text, the Senseval or SemEval set that it is from."""


def read_all_words(folder: Path, name: str, known: SenseKeys) -> AllWords:
    lines = (folder / f"{name}.gold.key.txt").read_text("utf-8").splitlines()
    gold = {instance: keys for instance, *keys in map(str.split, lines)}
    corpus = AllWords([], [])
    for document in ElementTree.parse(folder / f"{name}.data.xml").getroot():
        text = TaggedText([], [], [])
        for sentence in document:
            text.sentence_starts.append(len(text.words))
            for token in sentence:
                start = len(text.words)
                text.words.extend(split_token(PENN_TOKENS.get(token.text, token.text)))
                if token.tag == "instance":
                    # The given lemma's key comes first, and so decides the entry.
                    own = f"{token.get('lemma').lower()}%"
                    keys = sorted(gold[token.get("id")], key=lambda key: not key.startswith(own))
                    text.occurrences.append(occurrence(range(start, len(text.words)), keys, known))
        corpus.texts.append(text)
        corpus.sets.append(document.get("id").split(".")[0])
    return corpus


def detokenize(text: TaggedText) -> tuple[list[str], list[int]]:
    """The sentences as a writer would space them, and each word's offset once they are joined."""
    sentences: list[str] = []
    offsets, origin = [], 0
    for start, end in pairwise([*text.sentence_starts, len(text.words)]):
        sentence, quoting, attaches = "", False, True
        for word in text.words[start:end]:
            closes = _CLOSING.fullmatch(word) or (word == '"' and quoting)
            sentence += "" if attaches or closes else " "
            offsets.append(origin + len(sentence))
            sentence += word
            quoting ^= word == '"'
            attaches = word in ("(", "$", "-") or (word == '"' and quoting)
        sentences.append(sentence)
        origin += len(sentence) + 1
    return sentences, offsets
