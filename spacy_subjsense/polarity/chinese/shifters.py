"""Finds the negation, 太, 够 or wish that bears on a Chinese term."""

from collections.abc import Sequence

from ..shifts import Shift


def _terms(text: str) -> frozenset[str]:
    return frozenset(text.split())


NEGATORS = _terms(
    "不 没 没有 未 无 毫无 并非 绝非 从未 从不 毫不 不用 不必 不再 算不上 谈不上 称不上 说不上 "
    "唔 冇"
)
EXCESSES = _terms("太 过 过于 太过 过度 偏 嫌 稍嫌 略嫌")
ENOUGHS = _terms("够 足够")
DEGREES = _terms(
    "很 挺 蛮 满 超 超级 非常 特别 特 十分 相当 极 极其 极为 最 更 更加 较 比较 较为 颇 颇为 真 "
    "真的 真是 真心 实在 确实 的确 好 巨 贼 这么 那么 如此 这样 那样 怎么 多么 有点 有点儿 有些 "
    "有一点 有够 稍 稍微 稍稍 略 略微 略显 显得 越来越 越 再 还 还是 还要 也 都 又 就 却 并 算 "
    "还算 是 会 要 能 可以 明显 格外 异常 尤其 普遍 相对 依然 仍然 依旧 一直 总是 已经 变 变得 "
    "觉得 感觉 什么 啥 咁 几 甚 这 那 可 倒 倒是 也是 都是 就是 居然 竟然 未免 简直 绝对 其实 "
    "一样 同样 一点 超乎 爆"
)
MODIFIERS = NEGATORS | EXCESSES | ENOUGHS | DEGREES
A_BIT = _terms("点 一点 点儿 一点点 些 一些")
WISHES = _terms("希望 要是 如果 若 建议 但愿 期待 应该 最好")
PAUSES = frozenset(",.;:!?~…。、()") | {"...", "......"}
CONTRASTS = _terms("但 但是 可是 不过 然而 只是 虽然 虽 却 唯一 可惜")
_STANDARDS = _terms("想象 想像 预期 以前 之前 上次 原来 图片 照片 实体店 超市 那么 这么")
KNOWN = (
    MODIFIERS
    | _STANDARDS
    | A_BIT
    | WISHES
    | CONTRASTS
    | PAUSES
    | _terms("就好 更好 了 的 得 比 不了 不如 不像")
)

_MOST_MODIFIERS = 5
_FARTHEST_WISH = 10
_LONGEST_STANDARD = 6


def modifiers_start(terms: Sequence[str], place: int, sentence: range) -> int:
    """Where the run of adverbs before a term begins."""
    start = place
    while start > max(sentence.start, place - _MOST_MODIFIERS) and terms[start - 1] in MODIFIERS:
        start -= 1
    return start


def shift(terms: Sequence[str], place: int, sentence: range, sign: float) -> Shift:
    """`sign` is what the term would convey by itself, as far as that is known."""
    before = terms[modifiers_start(terms, place, sentence) : place]
    after = terms[place + 1 : min(place + 4, sentence.stop)]
    negated = sum(term in NEGATORS for term in before) % 2 == 1
    if after[:1] == ["不了"]:
        return Shift.NEGATION
    negated ^= _is_outdone(terms, place - len(before), sentence) and not negated
    if not ENOUGHS.isdisjoint(before):
        return Shift.LACK if negated else Shift.NONE
    if negated and "再" in before and "能" in before:  # 不能再低了
        return Shift.NONE
    if negated:
        return Shift.NO_EXCESS if not EXCESSES.isdisjoint(before) else Shift.NEGATION
    if _is_wished(terms, place, sentence, before, after):
        return Shift.WISH
    excesses = EXCESSES.intersection(before)
    # 太好吃, 性价比太高了 and 评分偏高 only stress what is good.
    if excesses and not (sign > 0 and excesses <= {"太", "偏"}):
        return Shift.EXCESS
    return Shift.NONE


def _is_outdone(terms: Sequence[str], start: int, sentence: range) -> bool:
    """没有想象中那么高, 还不如以前多: the negator stands before the standard of comparison."""
    for place in range(start - 1, max(start - _LONGEST_STANDARD, sentence.start) - 1, -1):
        if terms[place] in PAUSES or terms[place] in CONTRASTS:
            break
        if terms[place] in ("不如", "不像"):
            return True
        if terms[place] in ("没", "没有"):
            rest = terms[place + 1 : min(start + 1, sentence.stop)]
            follows_still = place > sentence.start and terms[place - 1] == "还"
            return follows_still or not _STANDARDS.isdisjoint(rest)
    return False


def _is_wished(
    terms: Sequence[str], place: int, sentence: range, before: Sequence[str], after: Sequence[str]
) -> bool:
    """再大一点就好了, 希望份量多一些."""
    if not after or after[0] not in A_BIT:
        return "再" in before and "能" in before
    if "再" in before or not {"就好", "更好"}.isdisjoint(after):
        return True
    for term in reversed(terms[max(place - _FARTHEST_WISH, sentence.start) : place]):
        if term in WISHES or term in PAUSES:
            return term in WISHES
    return False
