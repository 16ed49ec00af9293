"""A component's settings, checked."""

from dataclasses import dataclass
from importlib.util import find_spec

from .errors import SetupError

SENTENCE_MODELS = ("light", "accurate")


@dataclass(frozen=True)
class Settings:
    threshold: float = 0.5
    writer_threshold: float = 0.5
    sentence_model: str = "light"
    domains: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("threshold", "writer_threshold"):
            if not 0 <= getattr(self, name) <= 1:
                raise SetupError(
                    f"{name} is a probability, so it lies between 0 and 1, "
                    f"not at {getattr(self, name)!r}. The default is 0.5."
                )
        if self.sentence_model not in SENTENCE_MODELS:
            raise SetupError(
                f'sentence_model is "light" or "accurate", not {self.sentence_model!r}.'
            )
        if self.sentence_model == "accurate":
            require_extra('sentence_model="accurate"', "accurate", "onnxruntime", "tokenizers")
        if self.domains:
            from .wsd.domains import check_domains

            check_domains(self.domains)


def require_extra(feature: str, extra: str, *modules: str) -> None:
    """Raise an error that names the extra to install, if one of its modules is missing."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        raise SetupError(
            f"{feature} needs {' and '.join(missing)}. Install this package with its `{extra}` "
            f'extra: `pip install ".[{extra}]"` in a clone.'
        )
