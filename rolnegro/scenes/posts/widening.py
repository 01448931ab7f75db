"""A reply or a quote can carry a secret to someone who was not told it."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rolnegro.characters.audiences import EVERYONE, Reader, address_of
from rolnegro.characters.models import Reach
from rolnegro.characters.namesakes import names_of_the_played
from rolnegro.common.refusals import Refused
from rolnegro.scenes.models import Passage, Post, Scene
from rolnegro.scenes.readership import witnesses

NOW = 2**62
"""Stands for the sequence of a post that is yet to be written."""

WIDENS = gettext_lazy("This would be read by some who could not read what you are answering or quoting.")


def consent_to(names: Iterable[str]) -> str:
    """What a form sends to say that its writer means these, and no others, to read it."""
    return ", ".join(names)


def check_widening(exposed: list[str], consent: str) -> None:
    if exposed and consent != consent_to(exposed):
        raise Refused(str(WIDENS))


def newly_exposed(
    reader: Reader,
    sources: Iterable[Post | Passage],
    scene: Scene,
    reach: Reach,
    recipients: Collection[str],
    sequence: int | None = None,
) -> list[str]:
    """The names of those who would read a post so addressed, and could not read one of its sources.

    `recipients` holds characters' keys. Only players' characters count, and never the reader's own.
    """
    sources = list(sources)
    if not sources or reach not in (Reach.EVERYONE, Reach.NAMED):
        return []
    if reach is Reach.EVERYONE:
        reached = witnesses(scene, EVERYONE, sequence or NOW)
    else:
        reached = reader.campaign.characters.filter(key__in=recipients)
    others = list(reached.exclude(player=None).exclude(player=reader.member).order_by("pk"))
    knew = [(one, set(witnesses(one.scene, address_of(one), one.sequence))) for one in sources]
    labels = names_of_the_played(reader.campaign)
    names = [
        labels.get(character.key, character.name)
        for character in others
        if any(character not in readers and character.player_id != one.author_id for one, readers in knew)
    ]
    is_watched = reach is Reach.EVERYONE and scene.open_to_spectators
    if is_watched and not all(
        one.reach == Reach.EVERYONE and one.scene.open_to_spectators for one in sources
    ):
        names.append(_("the spectators"))
    return names
