"""When two names are the same name."""

import unicodedata
from collections.abc import Callable

from django.conf import settings
from django.utils.translation import override


def reads_as(worded: Callable[[], str], name: str) -> bool:
    """Whether any reader, in any language, would take `name` for what `worded` gives them."""
    for language, _ in settings.LANGUAGES:
        with override(language):
            if folded(worded()) == folded(name):
                return True
    return False


def folded(name: str) -> str:
    """Without case, accents or loose spaces."""
    letters = unicodedata.normalize("NFKD", " ".join(name.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
