"""The languages that the method has been given. To add one, subclass `Text` and list it here."""

from ..errors import SetupError
from .chinese.text import ChineseText
from .english.text import EnglishText
from .text import Text

LANGUAGES: dict[str, type[Text]] = {"en": EnglishText, "zh": ChineseText}


def language(lang: str) -> type[Text]:
    if lang not in LANGUAGES:
        raise SetupError(
            f"There is no polarity model for the language {lang!r}. "
            f"Use one of {', '.join(LANGUAGES)}."
        )
    return LANGUAGES[lang]
