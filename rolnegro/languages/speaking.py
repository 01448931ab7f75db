"""Who may write a passage in a language, and who understands it."""

from django.utils.translation import gettext as _

from rolnegro.characters.audiences import Reader
from rolnegro.characters.models import Character
from rolnegro.common.refusals import Refused
from rolnegro.languages.models import Language
from rolnegro.languages.queries import ever_listed, known_by, offered
from rolnegro.scenes import queries
from rolnegro.scenes.access import Access, read_once


class Speaking:
    """The `Languages` that a scene's passages ask."""

    def on_offer(self, access: Access) -> list[tuple[str, str]]:
        return [(one.key, one.name) for one in _writable(access)]

    def readers(self, access: Access, language: str, speaker: Character | None) -> list[Character]:
        spoken = next((one for one in offered(access.reader.campaign) if one.key == language), None)
        if spoken is None:
            raise Refused(
                _("A passage is in a language that is not on the campaign’s list. Choose another."),
                field="body",
            )
        _require_fluent(access, spoken, speaker)
        return _understanding(spoken)

    def understands(self, reader: Reader, character: Character, language: str) -> bool | None:
        if character.is_dead:
            return False
        if not reader.controls(character):
            return None
        return any(one.key == language for one in known_by(reader, [character]))

    def name(self, reader: Reader, language: str) -> str:
        return next((one.name for one in ever_listed(reader.campaign) if one.key == language), "")


def shown_in_scene(access: Access) -> object:
    """The names in a scene's passages, and in its writing boxes."""
    return [one.name for one in ever_listed(access.reader.campaign)], [one.key for one in _writable(access)]


@read_once
def _writable(access: Access) -> list[Language]:
    """The GM writes in any language, and a player in those of their characters who can speak here."""
    reader = access.reader
    if reader.is_gm or not reader.campaign.has_languages:
        return offered(reader.campaign)
    return known_by(reader, queries.speakers(access) or reader.characters)


def _require_fluent(access: Access, language: Language, speaker: Character | None) -> None:
    reader = access.reader
    if reader.is_gm or language in known_by(reader, [speaker] if speaker else reader.characters):
        return
    if speaker:
        message = _("%(name)s does not know %(language)s. Choose another language, or ask the GM.")
    else:
        message = _("No character of yours knows %(language)s. Choose another language, or ask the GM.")
    raise Refused(message % {"name": speaker and speaker.name, "language": language.name}, field="body")


def _understanding(language: Language) -> list[Character]:
    """A draft has no part in the story yet, and the dead hear nothing."""
    fluent = Character.objects.filter(pk__in=language.unfiltered_fluencies.values("character"))
    return list(fluent.filter(status=Character.Status.APPROVED, is_dead=False).order_by("pk"))
