"""An investigative ability is only a name. This says when two names are the same ability."""

from collections.abc import Iterable
from functools import cache, lru_cache

from django.conf import settings
from django.utils.translation import override, pgettext_lazy

from rolnegro.common.folding import folded

LONGEST_NAME = 60

STARTER = (
    pgettext_lazy("investigative", "A memory for faces"),
    pgettext_lazy("investigative", "Accounting"),
    pgettext_lazy("investigative", "Appraisal"),
    pgettext_lazy("investigative", "Architecture"),
    pgettext_lazy("investigative", "Archives"),
    pgettext_lazy("investigative", "Back streets"),
    pgettext_lazy("investigative", "Ballistics"),
    pgettext_lazy("investigative", "Bedside manner"),
    pgettext_lazy("investigative", "City politics"),
    pgettext_lazy("investigative", "Crime scenes"),
    pgettext_lazy("investigative", "Flattery"),
    pgettext_lazy("investigative", "Forensic medicine"),
    pgettext_lazy("investigative", "Forgeries"),
    pgettext_lazy("investigative", "Gambling"),
    pgettext_lazy("investigative", "Getting people talking"),
    pgettext_lazy("investigative", "Gossip"),
    pgettext_lazy("investigative", "Haggling"),
    pgettext_lazy("investigative", "Interrogation"),
    pgettext_lazy("investigative", "Intimidation"),
    pgettext_lazy("investigative", "Law"),
    pgettext_lazy("investigative", "Locks and alarms"),
    pgettext_lazy("investigative", "Photography"),
    pgettext_lazy("investigative", "Poisons and drugs"),
    pgettext_lazy("investigative", "Police contacts"),
    pgettext_lazy("investigative", "Reading bruises"),
    pgettext_lazy("investigative", "Red tape"),
    pgettext_lazy("investigative", "Spotting a lie"),
    pgettext_lazy("investigative", "The underworld"),
)


@cache
def _starter_places() -> dict[str, int]:
    places: dict[str, int] = {}
    for language, _ in settings.LANGUAGES:
        with override(language):
            places |= {folded(str(name)): place for place, name in enumerate(STARTER)}
    return places


@lru_cache(maxsize=1024)
def identity(name: str) -> str | int:
    """Equal for names that differ only in case, accents or spaces, and for a starter one in either language."""
    return _starter_places().get(folded(name), folded(name))


def shown(name: str) -> str:
    """A starter ability in the reader's language, and any other as it was typed."""
    return str(STARTER[place]) if isinstance(place := identity(name), int) else name


def among(name: str, names: Iterable[str]) -> bool:
    return identity(name) in map(identity, names)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Each ability once, as it was first spelled."""
    first: dict[str | int, str] = {}
    for name in names:
        first.setdefault(identity(name), name)
    return tuple(first.values())


def in_order(names: Iterable[str]) -> list[str]:
    """Each ability once, as the reader is shown it, in alphabetical order."""
    return sorted(map(shown, distinct(names)), key=folded)


def renamed(names: Iterable[str], old: str, new: str) -> tuple[str, ...]:
    return distinct(new if identity(name) == identity(old) else name for name in names)
