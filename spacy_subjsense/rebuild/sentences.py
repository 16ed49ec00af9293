"""Fits the verdict's weights, on sentences that neither the teacher nor its students have seen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import nan

import numpy as np
from spacy.tokens import Doc

from ..analysis import Analysis, Analyzer
from ..batch import Batch
from ..components.needs import ALL_STAGES
from ..corpora import training
from ..corpora.training import LabelledSentence, held_out
from ..models import Models
from ..overrides import Overrides
from ..sentences.features import LONE, NEIGHBOURS, TRANSFORMER
from ..sentences.fitting import fit_logistic
from ..sentences.stage import SentenceStage
from ..sentences.verdict import VerdictModel, variant
from ..settings import SENTENCE_MODELS, Settings
from .parsing import parsed
from .workspace import Workspace

PENALTY = 2.0
SETTING_WEIGHTS = (0.8, 0.2)
MILD = {"writer": 0.55, "reported": 0.7}
"""The targets for mild labels, chosen on MPQA's dev documents."""
LONE_SHIFTS = {"light": (-0.8, -0.4), "accurate": (-1.1, -0.6)}
"""People who judge a sentence by itself call it the writer's opinion less often than our
model-made labels do. These weights were chosen on NewsSD."""

Features = dict[str, np.ndarray]


@dataclass(frozen=True)
class DevSet:
    docs: list[Doc]
    targets: np.ndarray
    """Two rows: anyone's private state and, where there is one, whether it is the writer's."""


def _targets(sentence: LabelledSentence) -> tuple[float, float]:
    if sentence.voice == "objective":
        return 0.0, nan
    return MILD[sentence.voice] if sentence.mild else 1.0, float(sentence.voice == "writer")


def dev_set(space: Workspace) -> DevSet:
    passages = training.read_passages(space.data / "sentences-dev.jsonl.gz")
    written = training.read_written_passages(space.written / "sentences")
    passages += [passage for passage in written if held_out(passage.sentences[0].text)]
    texts = [[s.text for s in passage.sentences] for passage in passages]
    targets = [_targets(s) for passage in passages for s in passage.sentences]
    docs = list(parsed(space, "dev-passages", texts))
    return DevSet(docs, np.array(targets).T)


def sentence_features(docs: Sequence[Doc], *, narrow: bool, sentence_model: str) -> Features:
    """The verdict's features as tagging would see them."""
    settings, analysis = Settings(sentence_model=sentence_model), Analysis(Batch(docs))
    analyzer = Analyzer("en", settings, Models(), Overrides())
    for stage in () if narrow else ALL_STAGES[:-1]:
        getattr(analyzer, stage)(analysis)
    stage_ = SentenceStage(Models(), Overrides(), settings)
    return stage_.gather(analysis.batch, analysis.context, analysis.findings).features


def fit(features: Features, dev: DevSet, *, without: Collection[str] = ()) -> Features:
    """Each group's weights. Every sentence is shown in its place, and without its neighbours."""
    groups = [group for group in features if group not in (*without, LONE)]
    around = features[NEIGHBOURS]
    settings = (around, around * 0)
    views = [features | {NEIGHBOURS: setting} for setting in settings]
    design = np.concatenate([np.concatenate([view[g] for g in groups]).T for view in views])
    weights = np.repeat(SETTING_WEIGHTS, around.shape[1])
    fitted = np.stack(
        [
            fit_logistic(design, np.nan_to_num(row), weights * ~np.isnan(row), penalty=PENALTY)
            for row in np.tile(dev.targets, len(views))
        ]
    )
    cuts = np.cumsum([len(features[group]) for group in groups])[:-1]
    by_group = dict(zip(groups, np.split(fitted, cuts, axis=1), strict=True))
    shifts = LONE_SHIFTS["accurate" if TRANSFORMER in features else "light"]
    return by_group | {LONE: np.array(shifts)[:, None]}


def rebuild(space: Workspace) -> None:
    dev = dev_set(space)
    weights: Features = {}
    for sentence_model in SENTENCE_MODELS:
        for narrow in (True, False):
            name = variant(narrow=narrow, accurate=sentence_model == "accurate")
            features = sentence_features(dev.docs, narrow=narrow, sentence_model=sentence_model)
            weights |= {f"{name}/{group}": w for group, w in fit(features, dev).items()}
    space.bundle(VerdictModel(weights, {}))
