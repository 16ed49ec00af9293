"""Subjective or objective use of one marked word, beside word lists."""

import numpy as np
import spacy
from textblob import TextBlob

from spacy_subjsense.corpora import training
from spacy_subjsense.senses.word_lists import read_mpqa_lexicon

from . import arguments
from .sentence_sets import accuracy, with_interval
from .tables import print_table


def main() -> None:
    options = arguments.parser(__doc__).parse_args()
    cases = training.read_tsv(options.data / "eval/cases/words.tsv")
    uses = [training.marked_use(case["text"]) for case in cases]
    labels = np.array([case["label"] == "subjective" for case in cases])
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("subjsense")
    tokens = [
        doc.char_span(use.start, use.end, alignment_mode="expand").root
        for doc, use in zip(nlp.pipe(use.text for use in uses), uses, strict=True)
    ]
    listed = read_mpqa_lexicon(options.data / "eval/mpqa-lexicon.tff")
    answers = {
        "MPQA's word list": [bool({t.lower_, t.lemma_} & listed) for t in tokens],
        "TextBlob's word list": [TextBlob(t.text).subjectivity > 0.3 for t in tokens],
        "`token._.sense_label`": [t._.sense_label == "subjective" for t in tokens],
        "`token._.is_subjective`": [t._.is_subjective for t in tokens],
    }
    rows = [[name, with_interval(accuracy, labels, np.array(a))] for name, a in answers.items()]
    print_table(f"{len(cases)} word uses", ["", "Accuracy"], rows)


if __name__ == "__main__":
    main()
