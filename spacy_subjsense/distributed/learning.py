"""Pattern bootstrapping, with each round's pass over the corpus spread over the workers."""

from collections.abc import Iterable
from typing import Any

import dask.bag as db
import dask.dataframe as dd
from dask import delayed

from ..patterns.classifiers import Labeller
from ..patterns.counts import PatternCounts, count_patterns, merge_counts
from ..patterns.learn import bootstrap
from ..patterns.pattern_set import PatternSet
from . import records
from .shipping import PipelineSource, Shipment, as_task

MERGED_AT_ONCE = 8
"""Counts merge in a tree, so that no worker holds those of every partition."""


def learn_patterns(
    corpus: db.Bag | dd.DataFrame, nlp: PipelineSource, *, column: str = "text", **options: Any
) -> PatternSet:
    """What `spacy_subjsense.learn_patterns` learns from the same texts and `options`.

    `nlp` parses the texts, once in each round.
    """
    records.check_corpus(corpus, column)
    texts = corpus if isinstance(corpus, db.Bag) else corpus[column]
    pipeline = as_task(Shipment.of(nlp))

    def count(labeller: Labeller) -> PatternCounts:
        shared = as_task(labeller)
        counts = [
            delayed(_count)(part, number, pipeline, column, shared)
            for number, part in enumerate(texts.to_delayed())
        ]
        while len(counts) > 1:
            firsts = range(0, len(counts), MERGED_AT_ONCE)
            counts = [delayed(merge_counts)(counts[n : n + MERGED_AT_ONCE]) for n in firsts]
        return counts[0].compute()

    return bootstrap(count, **options)


def _count(
    part: Iterable[Any], partition: int, pipeline: Shipment, column: str, labeller: Labeller
) -> PatternCounts:
    cells = (records.split(record, column)[0] for record in part)
    with pipeline.opened() as nlp:
        return count_patterns(records.read(nlp, cells, partition), labeller)
