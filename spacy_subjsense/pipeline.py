"""The pipeline that the commands run, as a description that any process can load."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .errors import SetupError
from .settings import Settings

if TYPE_CHECKING:
    from spacy.language import Language


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """`subjsense` after a spaCy model, or with `parse=False`, `subjsense_filter` with none.

    The other fields are the components' settings.
    """

    parse: bool = True
    spacy_model: str = "en_core_web_sm"
    threshold: float = 0.5
    writer_threshold: float = 0.5
    sentence_model: str = "light"
    models: str | Path | None = None
    overrides: str | Path | None = None
    domains: Sequence[str] = ()

    def __post_init__(self) -> None:
        # Workers look their pipeline up by its hash, which a list would not have.
        object.__setattr__(self, "domains", domains := tuple(self.domains))
        Settings(self.threshold, self.writer_threshold, self.sentence_model, domains)
        if self.domains and not self.parse:
            raise SetupError("Domains steer word senses, which need a parse. Add --parse.")

    def load(self) -> "Language":
        import spacy

        from .components import factories  # noqa: F401 (registers them in a bare checkout too)

        config: dict[str, Any] = {
            "threshold": self.threshold,
            "writer_threshold": self.writer_threshold,
            "sentence_model": self.sentence_model,
            "models": self.models and str(self.models),
            "overrides": self.overrides and str(self.overrides),
        }
        if self.parse:
            nlp = load_parser(self.spacy_model)
            if "subjsense" in nlp.pipe_names:
                raise SetupError(
                    f"{self.spacy_model} already has subjsense, with settings of its own. Name a "
                    "plain spaCy pipeline, and give your files with --models and --overrides."
                )
            nlp.add_pipe("subjsense", config={**config, "domains": list(self.domains)})
        else:
            nlp = spacy.blank("en")
            nlp.add_pipe("sentencizer")
            nlp.add_pipe("subjsense_filter", config=config)
        return nlp


def load_parser(name: str) -> "Language":
    """A trained spaCy pipeline without its entity recognizer, which no stage reads."""
    import spacy

    if not spacy.util.is_package(name) and not Path(name, "config.cfg").is_file():
        raise SetupError(
            f"The spaCy pipeline {name!r} is not installed. Run `python -m spacy download {name}`. "
            "`subjsense filter` and --no-parse work without one."
        )
    return spacy.load(name, exclude=["ner"])
