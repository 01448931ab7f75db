"""The names of coded things, such as a fight's objectives, in each language."""

from collections.abc import Callable, Mapping

from django.conf import settings
from django.utils.translation import override
from django_stubs_ext import StrOrPromise

from rolnegro.common.folding import folded
from rolnegro.common.registry import Registry

Names = dict[str, StrOrPromise]
"""What each code is called."""

VOCABULARY = Registry[Names]()
"""The names for each kind of thing: `{{ code|term("objective") }}` looks in `VOCABULARY["objective"]`."""


def add_terms(kinds: Mapping[str, Names]) -> None:
    for kind, names in kinds.items():
        VOCABULARY.add(kind, names)


def reads_as(worded: Callable[[], str], name: str) -> bool:
    """Whether any reader, in any language, would take `name` for what `worded` gives them."""
    for language, _ in settings.LANGUAGES:
        with override(language):
            if folded(worded()) == folded(name):
                return True
    return False
