"""Embeddings from pretrained sentence encoders. Needs the `train` extra."""

from collections.abc import Sequence

import numpy as np
import torch
from rich.progress import track
from transformers import AutoModel, AutoTokenizer

GLOSS_ENCODER = "sentence-transformers/all-mpnet-base-v2"


def embed(texts: Sequence[str], encoder: str, *, batch_size: int = 128) -> np.ndarray:
    """One mean-pooled unit vector a text."""
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    model = AutoModel.from_pretrained(encoder, dtype=torch.bfloat16).eval()
    pieces = tokenizer(list(texts), truncation=True, max_length=64)["input_ids"]
    order = np.argsort([len(ids) for ids in pieces], kind="stable")
    vectors = np.empty((len(texts), model.config.hidden_size), dtype=np.float16)
    for start in track(range(0, len(order), batch_size), "Embedding"):
        rows = order[start : start + batch_size]
        inputs = tokenizer.pad({"input_ids": [pieces[row] for row in rows]}, return_tensors="pt")
        with torch.inference_mode():
            states = model(**inputs).last_hidden_state.float()
        pooled = (states * inputs["attention_mask"][..., None]).sum(1)
        vectors[rows] = torch.nn.functional.normalize(pooled).numpy()
    return vectors
