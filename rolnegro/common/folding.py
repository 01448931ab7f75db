"""Text as it is compared: without case or accents."""

import unicodedata
from typing import Literal


def plain_letters(text: str, form: Literal["NFD", "NFKD"] = "NFKD") -> str:
    """Every kind of space becomes the common one. NFKD also spells out signs such as ² and ﬁ, and NFD keeps them."""
    letters = unicodedata.normalize(form, text).casefold()
    return "".join(" " if one.isspace() else one for one in letters if not unicodedata.combining(one))


def folded(name: str) -> str:
    """Without case, accents or loose spaces."""
    return " ".join(plain_letters(name).split())
