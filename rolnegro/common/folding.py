"""Text as it is compared: without case or accents."""

import unicodedata
from typing import Literal


def plain_letters(text: str, form: Literal["NFD", "NFKD"] = "NFKD") -> str:
    """The text without case or accents, and with every kind of space as the common one.

    NFKD also spells out signs such as ² and ﬁ, and NFD keeps them.
    """
    letters = unicodedata.normalize(form, text).casefold()
    return "".join(" " if one.isspace() else one for one in letters if not unicodedata.combining(one))


def folded(name: str) -> str:
    """A name as it is compared: without case, accents or loose spaces."""
    return " ".join(plain_letters(name).split())
