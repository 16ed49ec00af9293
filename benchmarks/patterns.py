"""MPQA sentences marked by a clue from the bundled patterns, alone and inside the pipeline."""

import numpy as np
import spacy

from spacy_subjsense.patterns.pattern_set import PatternSet

from . import arguments
from .pattern_corpus import Mpqa, parsed_mpqa, show

PIPELINES = {
    "subjsense_patterns alone": ["subjsense_patterns"],
    "subjsense_patterns after the sense stages": [
        "subjsense_wsd",
        "subjsense_senses",
        "subjsense_patterns",
    ],
    "subjsense": ["subjsense"],
}


def marked_by_patterns(mpqa: Mpqa, factories: list[str]) -> np.ndarray:
    nlp = spacy.blank("en", vocab=mpqa.docs[0].vocab)
    for factory in factories:
        nlp.add_pipe(factory)
    docs = nlp.pipe(doc.copy() for doc in mpqa.docs)
    return np.array(
        [any(clue.kind == "pattern" for clue in s._.clues) for doc in docs for s in doc.sents]
    )


def main() -> None:
    parser = arguments.parser(__doc__, mpqa=True)
    parser.add_argument("--dev", action="store_true", help="score the documents to tune on")
    mpqa = parsed_mpqa(parser.parse_args())
    print(f"{len(PatternSet.bundled()):,} patterns, {len(mpqa.subjective):,} sentences")
    for name, factories in PIPELINES.items():
        show(name, mpqa.scores(marked_by_patterns(mpqa, factories)))
    show("Riloff and Wiebe (2003), on their part of MPQA", (85, 41))


if __name__ == "__main__":
    main()
