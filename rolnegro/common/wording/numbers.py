"""Numbers and lists as a reader expects them."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.text import get_text_list
from django.utils.translation import get_language
from django.utils.translation import gettext as _


def minus(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else minus(number)


def percent(chance: Fraction) -> str:
    """A chance as a whole percentage, rounded half up, but never to 0 or 100 unless it is certain."""
    some, ways = chance.as_integer_ratio()
    whole = (200 * some + ways) // (2 * ways)
    figure = {0: "<1", 100: ">99"}.get(whole, whole) if 0 < some < ways else whole
    return _("%(figure)s%%") % {"figure": figure}


def listed(names: Iterable[object]) -> str:
    words = [str(name) for name in names]
    if len(words) < 2:
        return "".join(words)
    last = words[-1].casefold()
    # Spanish "y" becomes "e" before the sound of "i": Greta e Inés, but Greta y Hierro.
    sounds_like_i = last.removeprefix("h").startswith(("i", "í")) and not last.startswith(("hie", "hia"))
    return str(get_text_list(list(words), "e" if sounds_like_i and get_language() == "es" else _("and")))


def either(names: Iterable[object]) -> str:
    words = [str(name) for name in names]
    # Spanish "o" becomes "u" before the sound of "o".
    sounds_like_o = bool(words) and words[-1].casefold().removeprefix("h").startswith(("o", "ó"))
    return str(get_text_list(list(words), "u" if sounds_like_o and get_language() == "es" else _("or")))
