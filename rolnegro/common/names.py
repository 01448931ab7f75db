"""When two names are the same name."""

from collections.abc import Callable

from django.conf import settings
from django.utils.translation import override

from rolnegro.common.folding import folded


def reads_as(worded: Callable[[], str], name: str) -> bool:
    """Whether any reader, in any language, would take `name` for what `worded` gives them."""
    for language, _ in settings.LANGUAGES:
        with override(language):
            if folded(worded()) == folded(name):
                return True
    return False
