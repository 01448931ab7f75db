"""Forms that other rollers take and we do not, each with the way to type it here."""

import re
from collections.abc import Callable
from fractions import Fraction

from rolnegro.dice.limits import MAX_ROLLS

_DICE = r"([0-9]*d[0-9]+)"


def _repeated(found: re.Match[str]) -> str:
    return ", ".join([found[2]] * min(int(found[1]), MAX_ROLLS + 1))


def _as_fraction(found: re.Match[str]) -> str:
    factor = Fraction(f"{found[1]}.{found[2]}")
    return f"x{factor.numerator}/{factor.denominator}"


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"^[/!.$](?:roll|r|gmroll|gr|tirar|tirada)\s+", ""),
    (r"^(.*d[0-9%f].*?)\s*#.*", r"\1"),
    (r"(?<=[0-9%])\s*\[[^\W\d][^\d\[\]]*\]", ""),
    (r"\b([0-9]*)w([0-9]+)", r"\1d\2"),
    (rf"{_DICE}\s*-\s*([lh])\b", r"\1d\g<2>1"),
    (rf"{_DICE}d([0-9]+)", r"\1dl\2"),
    (rf"{_DICE}p([lh])", r"\1d\2"),
    (rf"{_DICE}b([0-9]+)", r"\1kh\2"),
    (rf"{_DICE}w([0-9]+)", r"\1kl\2"),
    (r"(d([0-9]+))(?:!!|[e!]\2\b|e\b|x(?=\s*(?:$|[-+,])))", r"\1!"),
    (r"^1?d20(.*?)\s+(?:with |con )?(?:adv|advantage|ventaja)$", r"2d20kh1\1"),
    (r"^1?d20(.*?)\s+(?:with |con )?(?:dis|disadvantage|desventaja)$", r"2d20kl1\1"),
    (r"[x*×]\s*([0-9]{1,3})[.,]([0-9]{1,2})\b", _as_fraction),
    (r"\bfloor\(", "("),
    (r"@\{?([^\W\d][\w ]*)\}?", r"\1"),
    (r"\{", "("),
    (r"\}", ")"),
    (r"\s*;\s*", ", "),
    (r"^([0-9]{1,2})\s*#\s*(.+)", _repeated),
)
_COMPARISON = re.compile(r"(.+?)\s*(?:cs)?(>=|<=|[≥≤<>]|\b(?:vs\.?|dc|cd))\s*([0-9]{1,6})", re.IGNORECASE)
_WITH_A_NAME = re.compile(r"(.+?)\s*(>=|<=|[≥≤])\s*([^\W\d][\w /]*)")


def in_our_notation(typed: str) -> str:
    """The text with each form that we know of rewritten. It is a suggestion, and is never rolled unasked."""
    typed = typed.strip()
    for pattern, ours in _REWRITES:
        typed = re.sub(pattern, ours, typed, flags=re.IGNORECASE)
    return typed


def split_difficulty(typed: str) -> tuple[str, str]:
    """The dice and the difficulty of a text such as `1d20+5>=15`. The second is empty if there is none."""
    found = _COMPARISON.fullmatch(typed) or _WITH_A_NAME.fullmatch(typed)
    if not found:
        return typed, ""
    dice, sign, target = found.groups()
    if sign in ("<", ">"):
        target = str(int(target) + (1 if sign == ">" else -1))
    return dice, f"{target}{'-' if sign[0] in '<≤' else '+'}"
