"""What a word may be a regular inflection of, after WordNet's Morphy."""

from collections.abc import Iterator

_ENDINGS = {
    "n": [("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    "v": [
        ("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"),
        ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""), ("in'", "e"), ("in'", ""),
    ],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", ""), ("ier", "y"), ("iest", "y")],
    "r": [],
}  # fmt: skip
"""Endings and what replaces them. The first that gives a word should win: hoped is not hop."""


def base_forms(word: str, pos: str, *, shortest: int = 3) -> Iterator[str]:
    """The word, then its possible base forms of at least `shortest` letters."""
    yield word
    for ending, replacement in _ENDINGS[pos]:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + replacement) >= shortest:
            yield stem + replacement
            if not replacement and stem[-2:] == 2 * stem[-1] and ending[0] in "ei":
                yield stem[:-1]
