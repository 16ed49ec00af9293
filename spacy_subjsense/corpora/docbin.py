"""Reads spaCy's DocBin files. The Docs keep their tokens, annotations and user data."""

import json
import zlib
from collections.abc import Iterator
from typing import IO

from spacy.tokens import DocBin
from spacy.vocab import Vocab

from .record import LONGEST_RECORD, TOO_LONG, Record, Source

COLUMNS = "subjsense_columns"
"""The key in `Doc.user_data` under which `subjsense tag` saves a user's columns, as JSON."""
ORIGIN = "subjsense_origin"
"""Likewise, for the file and line that a Doc came from."""


def read_docbin(stream: IO[bytes], source: Source) -> Iterator[Record]:
    """A Doc's number stands for its line."""
    try:
        docs = DocBin(store_user_data=True).from_bytes(stream.read())
    except (ValueError, KeyError, TypeError, zlib.error) as error:
        raise source.error("this is not a sound DocBin. Save it with DocBin.to_disk.") from error
    for number, doc in enumerate(docs.get_docs(Vocab()), 1):
        text = doc.text
        if len(text) > LONGEST_RECORD:
            source.skip(number, TOO_LONG)
        else:
            columns = json.loads(doc.user_data.get(COLUMNS, "{}"))
            yield Record(source.name, number, text, columns, doc=doc.to_bytes())
