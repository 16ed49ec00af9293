"""What negation, "too", "enough" and wishes do to a polarity, in any language."""

from enum import StrEnum

POSITIVE, NEGATIVE, NEUTRAL = "positive", "negative", "neutral"
SIGNS = {POSITIVE: 1, NEGATIVE: -1, NEUTRAL: 0}


class Shift(StrEnum):
    NONE = "none"
    NEGATION = "negation"
    """not bad, hardly cheap, nobody admires"""
    EXCESS = "excess"
    """too small"""
    NO_EXCESS = "no excess"
    """not too small"""
    ENOUGH = "enough"
    """big enough"""
    LACK = "lack"
    """not big enough"""
    WISH = "wish"
    """I wish it were bigger, could be better"""

    @property
    def turn(self) -> int:
        """The factor for the sign that the words would have without the shifter."""
        return 0 if self in COMPLAINTS else -1 if self in _DENIALS else 1

    def apply(self, sign: float) -> float:
        return -1.0 if self in COMPLAINTS else -sign if self in _DENIALS else sign


COMPLAINTS = frozenset({Shift.EXCESS, Shift.LACK, Shift.WISH})
"""These say that things are not as they should be, whatever the adjective and its target."""
_DENIALS = frozenset({Shift.NEGATION, Shift.NO_EXCESS})


def polarity_of(sign: float) -> str:
    return POSITIVE if sign > 0 else NEGATIVE if sign < 0 else NEUTRAL
