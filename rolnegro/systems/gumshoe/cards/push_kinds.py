"""The kinds of Push that investigative abilities give, under every name that a card could know them by."""

from collections.abc import Collection

from django.conf import settings
from django.utils.translation import override

from rolnegro.systems.gumshoe.investigation.names import shown


def kinds_of(investigative: Collection[str]) -> set[str]:
    """A starter ability is the same in either language."""
    kinds = set()
    for language, _name in settings.LANGUAGES:
        with override(language):
            kinds |= {shown(name) for name in investigative if name}
    return kinds
