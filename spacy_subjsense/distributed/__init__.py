"""Tagging and pattern learning on Dask, for corpora too large for one machine."""

from ..settings import require_extra

require_extra("spacy_subjsense.distributed", "dask", "dask", "distributed", "pandas", "pyarrow")

from .learning import learn_patterns  # noqa: E402
from .output import write_jsonl, write_parquet  # noqa: E402
from .tagging import tag  # noqa: E402

__all__ = ["learn_patterns", "tag", "write_jsonl", "write_parquet"]
